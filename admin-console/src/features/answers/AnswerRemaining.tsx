import type { JobRoleDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { DialogButton } from '../../ui/DialogButton';
import { Notice } from '../../ui/Notice';
import { whenDue } from './turn-down';
import { TurnDownDialog } from './TurnDownDialog';
import { useRecall } from './useRecall';
import { idsOf, useRoleAnswers } from './useRoleAnswers';

/** Offers to answer all who remain on a role that has ended, and to recall the emails that wait. */
export function AnswerRemaining({ role }: { role: JobRoleDto }) {
  const {
    remaining = [],
    scheduled = [],
    nextDueAt,
    heldCount = 0,
  } = useRoleAnswers(role.id) ?? {};
  const recall = useRecall();
  const hasEnded = role.status === 'complete' || role.status === 'closed';
  const reason = role.status === 'complete' ? 'Role filled' : 'Role closed';
  const answer = (
    <DialogButton
      size="small"
      variant="contained"
      color="secondary"
      dialog={(close) => <TurnDownDialog ids={idsOf(remaining)} reason={reason} onClose={close} />}
    >
      Answer them
    </DialogButton>
  );
  const recallAll = (
    <Button
      size="small"
      disabled={recall.isPending}
      onClick={() => recall.mutate(idsOf(scheduled))}
    >
      {scheduled.length === 1 ? 'Recall it' : 'Recall all'}
    </Button>
  );
  const openOutbox = (
    <Button size="small" component={Link} to="/outbox">
      Open the Outbox
    </Button>
  );
  return (
    <>
      {hasEnded && remaining.length > 0 && (
        <Notice severity="warning" action={answer}>
          This role has ended, and {count(remaining.length, 'person has', 'people have')} not had an
          answer.
        </Notice>
      )}
      {heldCount > 0 && (
        <Notice severity="warning" action={openOutbox}>
          {count(heldCount, 'person has', 'people have')} not been told, as their email is held in
          the Outbox.
        </Notice>
      )}
      {nextDueAt && (
        <Notice severity="info" action={recallAll}>
          {scheduled.length === 1
            ? `1 turn-down email goes ${whenDue(nextDueAt)}.`
            : `${count(scheduled.length, 'turn-down email')} are waiting. The first goes ${whenDue(nextDueAt)}.`}
        </Notice>
      )}
    </>
  );
}
