import type { JobRoleDto } from '@firstday/backend/api';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { ROLE_STATUS } from '../../ui/statuses';
import { useToast } from '../../ui/useToast';
import { AnswerOffer, OFFER_SHOWN_FOR } from '../answers/AnswerOffer';
import { isWithHire } from '../shortlists/cancellations';
import { CancellingStatusSelect } from '../shortlists/CancellingStatusSelect';

const UPDATED = 'Job status updated successfully';

export function RoleStatus({ role }: { role: JobRoleDto }) {
  const toast = useToast();
  const edit = useRecordEdit(role, {
    failure: 'Failed to update job status',
    onDone: ({ id, status }) =>
      status === 'complete' || status === 'closed'
        ? toast.success(UPDATED, <AnswerOffer jobRoleId={id} />, OFFER_SHOWN_FOR)
        : toast.success(UPDATED, undefined, 3_000),
  });
  const of = { jobRoleId: role.id };
  return (
    <CancellingStatusSelect
      labels={ROLE_STATUS}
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
