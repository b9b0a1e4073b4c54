import type { JobRoleDto } from '@firstday/backend/api';
import { useToast } from '../layout/Toasts';
import { DeleteButton } from '../ui/record/DeleteButton';
import { StatusSelect } from '../ui/record/StatusSelect';
import { useRecordEdit } from '../ui/record/useRecordEdit';
import { ROLE_STATUS } from '../ui/statuses';

export function RoleStatus({ role }: { role: JobRoleDto }) {
  const toast = useToast();
  const edit = useRecordEdit(role, {
    failure: 'Failed to update job status',
    onDone: () => toast.success('Job status updated successfully', undefined, 3_000),
  });
  return (
    <StatusSelect
      looks={ROLE_STATUS}
      value={role.status}
      of={role.title}
      isBusy={edit.isPending}
      onChange={(status) => edit.mutate({ status })}
    />
  );
}

export const DeleteRole = ({ role, isSmall }: { role: JobRoleDto; isSmall?: boolean }) => (
  <DeleteButton id={role.id} noun="Job role" name={role.title} isSmall={isSmall}>
    <p>
      Its applications, shortlist, interviews and history go too, and nobody is told.{' '}
      {role.clientCompany.companyName}, its proposals and the candidates stay. This cannot be
      undone.
    </p>
  </DeleteButton>
);
