import type { JobRoleDto } from '@firstday/backend/api';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { ROLE_STATUS } from '../../ui/statuses';
import { useToast } from '../../ui/Toasts';
import {
  CancellingStatusSelect,
  InterviewsToCancel,
  isWithHire,
} from '../shortlists/cancellations';

export function RoleStatus({ role }: { role: JobRoleDto }) {
  const toast = useToast();
  const edit = useRecordEdit(role, {
    failure: 'Failed to update job status',
    onDone: () => toast.success('Job status updated successfully', undefined, 3_000),
  });
  const of = { jobRoleId: role.id };
  return (
    <CancellingStatusSelect
      looks={ROLE_STATUS}
      value={role.status}
      of={role.title}
      edit={edit}
      endings={{
        complete: {
          title: `Complete ${role.title}?`,
          label: 'Complete the role',
          scope: { of, except: isWithHire },
        },
        closed: { title: `Close ${role.title}?`, label: 'Close the role', scope: { of } },
      }}
    />
  );
}

export const DeleteRole = ({ role, isSmall }: { role: JobRoleDto; isSmall?: boolean }) => (
  <DeleteButton id={role.id} noun="Job role" name={role.title} isSmall={isSmall}>
    <p>
      Its applications, shortlist, interviews and history go too. {role.clientCompany.companyName},
      its proposals and the candidates stay. This cannot be undone.
    </p>
    <InterviewsToCancel of={{ jobRoleId: role.id }} />
  </DeleteButton>
);
