import type { JobRoleDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { DialogButton } from '../../ui/DialogButton';
import { Notice } from '../../ui/Notice';
import { whenDue } from '../answers/turn-down';
import { TurnDownDialog } from '../answers/TurnDownDialog';
import { idsOf, useRoleAnswers } from '../answers/useRoleAnswers';

/** The role's turn-down emails that are waiting for their time. */
export function Emails({ role }: { role: JobRoleDto }) {
  const { scheduled = [], nextDueAt } = useRoleAnswers(role.id) ?? {};
  if (!nextDueAt) return null;
  return (
    <Notice
      severity="info"
      action={
        <DialogButton
          size="small"
          dialog={(close) => <TurnDownDialog ids={idsOf(scheduled)} onClose={close} />}
        >
          Change the time
        </DialogButton>
      }
    >
      {count(scheduled.length, 'turn-down email')} will go by{' '}
      {scheduled.length === 1 ? 'itself' : 'themselves, the first'} {whenDue(nextDueAt)}.
    </Notice>
  );
}
