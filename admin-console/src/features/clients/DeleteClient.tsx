import type { ClientDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { useRecords } from '../../api/records';
import { Can } from '../../ui/Can';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DeleteDialog } from '../../ui/record/DeleteDialog';
import { DeleteIcon } from '../../ui/record/DeleteIcon';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { InterviewsToCancel } from '../shortlists/InterviewsToCancel';
import { STATUS_CHANGE } from './ClientStatus';

interface ClientProps {
  client: ClientDto;
}

export const DeleteClient = ({ client, isSmall }: ClientProps & { isSmall?: boolean }) => (
  <Can action="delete" resource="clients">
    <DeleteIcon
      name={client.companyName}
      isSmall={isSmall}
      dialog={(close) => <DeleteClientDialog client={client} onClose={close} />}
    />
  </Can>
);

const useCountOf = ({ id }: ClientDto, resource: 'proposals' | 'roles', filter: object = {}) =>
  useRecords(
    resource,
    { filter: { clientCompanyId: id, ...filter }, pagination: { page: 1, perPage: 1 } },
    { gcTime: 0 },
  );

/** Counts what would go along, and offers the alternative where a signature forbids it. */
function DeleteClientDialog({ client, onClose }: ClientProps & { onClose: () => void }) {
  const signed = useCountOf(client, 'proposals', { status: 'signed', archived: [true, false] });
  const proposals = useCountOf(client, 'proposals', { hasClient: true });
  const roles = useCountOf(client, 'roles');
  const deactivate = useRecordEdit(client, { ...STATUS_CHANGE, onDone: onClose });
  if (signed.isPending || proposals.isPending || roles.isPending) return null;

  if (signed.total) {
    const action = { ...deactivate, mutate: () => deactivate.mutate({ status: 'inactive' }) };
    return (
      <ConfirmDialog
        title={`${client.companyName} cannot be deleted`}
        label="Make inactive"
        action={action}
        onClose={onClose}
      >
        <p>
          It has {count(signed.total, 'signed proposal')}, which must be kept. Make the client
          inactive instead, and its records stay as they are.
        </p>
      </ConfirmDialog>
    );
  }
  return (
    <DeleteDialog id={client.id} noun="Client" name={client.companyName} onClose={onClose}>
      <p>
        Its notes and history go too, with{' '}
        {roles.total === undefined ? 'its job roles' : count(roles.total, 'job role')} and{' '}
        {proposals.total === undefined
          ? 'its unsigned proposals'
          : count(proposals.total, 'unsigned proposal')}
        . Its leads stay, with any proposal written from one, and go back to the status that they
        had before.
      </p>
      <p>
        This cannot be undone. Its roles cannot be restored, including any that are in Recently
        deleted.
      </p>
      <InterviewsToCancel of={{ clientCompanyId: client.id }} />
    </DeleteDialog>
  );
}
