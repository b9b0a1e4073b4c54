import type { ReviewDto } from '@firstday/backend/api';
import { stageLabel } from '@firstday/backend/pipeline';
import { Typography } from '@mui/material';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatAppointment } from '../../ui/time';
import { ANSWER_STATUS } from '../answers/AnswerState';
import type { Act } from './run';

interface Props {
  act: Act;
  review?: ReviewDto;
  isSaving: boolean;
}

/** What is said of the mail is read back from the server. */
function sequel({ to }: Act, { application: { stage, answerStatus, answerDueAt } }: ReviewDto) {
  if (stage !== to) return `Since moved to ${stageLabel(stage)}`;
  if (!answerStatus) return 'Saved';
  const [label] = ANSWER_STATUS[answerStatus];
  return answerDueAt ? `${label} ${formatAppointment(answerDueAt)}` : label;
}

export function LastAct({ act, review, isSaving }: Props) {
  if (!review) return null;
  const { fullName } = review.application;
  return (
    <>
      <Typography variant="body2" noWrap sx={{ fontWeight: 600 }}>
        {act.to === 'rejected'
          ? `Turned down ${fullName}`
          : `Moved ${fullName} to ${stageLabel(act.to)}`}
      </Typography>
      <SecondaryText>{isSaving ? 'Saving...' : sequel(act, review)}</SecondaryText>
    </>
  );
}
