import type { ClientDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Button, type ButtonProps } from '@mui/material';
import { Plus } from 'lucide-react';
import { useGetList } from 'react-admin';
import { Link } from 'react-router-dom';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DeleteDialog, DeleteIcon } from '../../ui/record/DeleteButton';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { CLIENT_STATUS } from '../../ui/statuses';
import { Tag } from '../../ui/Tag';
import { InterviewsToCancel } from '../shortlists/cancellations';

interface ClientProps {
  client: ClientDto;
}

type LinkProps = ClientProps & Pick<ButtonProps, 'size' | 'variant' | 'color'>;

const STATUS_CHANGE = {
  failure: 'Failed to update client status',
  success: ({ companyName, status }: ClientDto) => `${companyName} is now ${status}`,
};

export function ClientStatus({ client }: ClientProps) {
  const edit = useRecordEdit(client, STATUS_CHANGE);
  return (
    <StatusSelect
      looks={CLIENT_STATUS}
      value={client.status}
      of={client.companyName}
      isBusy={edit.isPending}
      onChange={(status) => edit.mutate({ status })}
    />
  );
}

export function ActiveRoles({ client: { activeRoles } }: ClientProps) {
  if (activeRoles === 0) return <Tag>No live roles</Tag>;
  const tone = activeRoles === 1 ? 'info' : activeRoles <= 3 ? 'success' : 'progress';
  return <Tag tone={tone}>{count(activeRoles, 'live role')}</Tag>;
}

export const AddJobButton = ({ client, ...look }: LinkProps) => (
  <Button component={Link} to={`/roles/create?client=${client.id}`} {...look}>
    <Plus /> Add Job
  </Button>
);

export const DeleteClient = ({ client, isSmall }: ClientProps & { isSmall?: boolean }) => (
  <DeleteIcon
    name={client.companyName}
    isSmall={isSmall}
    dialog={(close) => <DeleteClientDialog client={client} onClose={close} />}
  />
);

const useCountOf = ({ id }: ClientDto, resource: string, filter: object = {}) =>
  useGetList(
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
        had before. This cannot be undone.
      </p>
      <InterviewsToCancel of={{ clientCompanyId: client.id }} />
    </DeleteDialog>
  );
}
