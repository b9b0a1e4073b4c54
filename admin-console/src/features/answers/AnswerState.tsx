import { type AnswerStatus, RECALLABLE, UNANSWERED } from '@firstday/backend/answers';
import type { PipelineEntryDto } from '@firstday/backend/api';
import type { Tone } from '@firstday/backend/brand';
import { Button } from '@mui/material';
import { DialogButton } from '../../ui/DialogButton';
import { Row } from '../../ui/Row';
import { Tag } from '../../ui/Tag';
import { formatAppointment, formatDate } from '../../ui/time';
import { TurnDownDialog } from './TurnDownDialog';
import { useRecall } from './useRecall';

type Entry = Pick<
  PipelineEntryDto,
  'id' | 'fullName' | 'answerStatus' | 'answerDueAt' | 'answeredAt'
>;

export const ANSWER_STATUS: Record<AnswerStatus, [label: string, tone: Tone]> = {
  owed: ['Not told yet', 'warning'],
  scheduled: ['Email goes', 'info'],
  in_outbox: ['Not told: email is in the Outbox', 'warning'],
  sent: ['Emailed', 'success'],
  failed: ['Email did not arrive', 'danger'],
  told: ['Told by staff', 'success'],
  no_address: ['Not told: no email address', 'warning'],
  bounced: ['Not told: email bounces', 'warning'],
  not_contacted: ['Never contacted', 'neutral'],
  was_placed: ['No email: had a start date', 'neutral'],
};

/** `Fri 15 Jan, 9:30 am` */
const briefly = (instant: string) => formatAppointment(instant).replace(/ \d{4}| \S+$/g, '');

/** Whether someone who is turned down has been told. For anyone else it shows nothing. */
export function AnswerState({ entry }: { entry: Entry }) {
  const { id, fullName, answerStatus: status, answerDueAt, answeredAt } = entry;
  if (!status) return null;
  const [label, tone] = ANSWER_STATUS[status];
  const when = answerDueAt
    ? briefly(answerDueAt)
    : answeredAt && tone === 'success' && formatDate(answeredAt);
  return (
    <Row sx={{ columnGap: 0.5, rowGap: 0 }} onClick={(event) => event.stopPropagation()}>
      <Tag tone={tone}>
        {label} {when}
      </Tag>
      {RECALLABLE.includes(status) && <RecallButton entry={entry} />}
      {UNANSWERED.includes(status) && (
        <DialogButton
          size="small"
          variant="text"
          aria-label={`Answer ${fullName}`}
          dialog={(close) => <TurnDownDialog ids={[id]} onClose={close} />}
        >
          Answer
        </DialogButton>
      )}
    </Row>
  );
}

function RecallButton({ entry: { id, fullName } }: { entry: Entry }) {
  const recall = useRecall();
  return (
    <Button
      size="small"
      variant="text"
      aria-label={`Recall the email to ${fullName}`}
      disabled={recall.isPending}
      onClick={() => recall.mutate([id])}
    >
      Recall
    </Button>
  );
}
