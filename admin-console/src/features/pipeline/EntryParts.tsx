import type { PipelineEntryDto } from '@firstday/backend/api';
import { DAY, HOUR } from '@firstday/backend/dates';
import { awaitsScreen } from '@firstday/backend/phone-screens';
import { stageLabel } from '@firstday/backend/pipeline';
import { MATCH_STATUS } from '@firstday/backend/shortlists';
import { count } from '@firstday/backend/text';
import { Box, Link } from '@mui/material';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { Matched } from '../../ui/list/Passages';
import { stopRowClick } from '../../ui/list/stopRowClick';
import { useSearchText } from '../../ui/list/useSearchText';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { formatAppointment, formatDateTime } from '../../ui/time';
import { TimeAgo } from '../../ui/TimeAgo';
import { AnswerState } from '../answers/AnswerState';
import { dueWords } from '../follow-ups/due';
import { isUnreached } from '../phone-screens/isUnreached';
import { RecommendationTag } from '../phone-screens/RecommendationTag';
import { OpenBy } from '../review/OpenBy';
import { rolePath } from '../roles/paths';
import { queuePath } from './queuePath';

interface Props {
  entry: PipelineEntryDto;
}

export function EntryName({ entry }: Props) {
  const { sort } = useListContext();
  const q = useSearchText();
  return (
    <Link
      component={RouterLink}
      to={queuePath(entry, sort)}
      onClick={stopRowClick}
      sx={{ fontWeight: 600 }}
    >
      <Matched text={entry.fullName} q={q} />
    </Link>
  );
}

export function TimeInStage({
  entry: { stage, stageChangedAt },
  isBrief,
}: Props & { isBrief?: boolean }) {
  const [now] = useState(Date.now);
  const elapsed = now - Date.parse(stageChangedAt);
  const unit = elapsed < DAY ? 'hour' : 'day';
  const whole = Math.floor(elapsed / (unit === 'hour' ? HOUR : DAY));
  return (
    <Box
      component="time"
      dateTime={stageChangedAt}
      title={`In ${stageLabel(stage)} since ${formatDateTime(stageChangedAt)}`}
      sx={{ whiteSpace: 'nowrap' }}
    >
      {elapsed < HOUR
        ? isBrief
          ? 'Now'
          : 'Just now'
        : isBrief
          ? `${whole}${unit.charAt(0)}`
          : count(whole, unit)}
    </Box>
  );
}

export function EntryFlags({ entry, openBy }: Props & { openBy: string[] }) {
  const { clientStatus, isShared } = entry;
  return (
    <Row sx={{ gap: 0.5, ':empty': { display: 'none' } }}>
      {entry.missesMustHave && <Tag tone="danger">Missed a must-have</Tag>}
      <RecommendationTag value={entry.recommendation} />
      {entry.needsIdentityCheck && <Tag tone="warning">Check who this is</Tag>}
      {clientStatus && (isShared || clientStatus !== 'reject') && (
        <Link
          component={RouterLink}
          to={rolePath(entry.jobRoleId, 'shortlist')}
          variant="body2"
          onClick={stopRowClick}
          sx={{ py: '2px', lineHeight: '20px' }}
        >
          {isShared ? `Client: ${MATCH_STATUS[clientStatus][0]}` : 'Shortlisted, not shared'}
        </Link>
      )}
      <OpenBy names={openBy} />
    </Row>
  );
}

const TWO_LINES = {
  display: '-webkit-box',
  overflow: 'hidden',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
};

function BookedScreen({ entry: { screenInvitedAt, screenStartsAt } }: Props) {
  if (screenStartsAt)
    return (
      <Box sx={{ typography: 'body2', fontWeight: 600 }}>
        Call booked for {formatAppointment(screenStartsAt).replace(/ \d{4},/, ',')}
      </Box>
    );
  if (!screenInvitedAt) return null;
  return (
    <SecondaryText>
      Invited to book · <TimeAgo at={screenInvitedAt} />
    </SecondaryText>
  );
}

/** The last call attempt and its call-back, the last note, and what became of a turn-down. */
export function EntryLatest({ entry }: Props) {
  const { callAttempts, lastAttemptAt, callBackOn, callBackTime, notes, rejectionReason } = entry;
  return (
    <>
      {lastAttemptAt && isUnreached(lastAttemptAt, entry.screenFinishedAt) && (
        <SecondaryText>
          No answer{callAttempts > 1 && ` ${callAttempts} times`} · <TimeAgo at={lastAttemptAt} />
        </SecondaryText>
      )}
      {awaitsScreen(entry.stage) && <BookedScreen entry={entry} />}
      {callBackOn && (
        <SecondaryText>
          Call back {dueWords({ dueOn: callBackOn, dueTime: callBackTime })}
        </SecondaryText>
      )}
      {notes && (
        <Box title={notes} sx={{ ...TWO_LINES, typography: 'body2' }}>
          {notes}
        </Box>
      )}
      {rejectionReason && (
        <SecondaryText>
          <Box sx={TWO_LINES}>{rejectionReason}</Box>
        </SecondaryText>
      )}
      <AnswerState entry={entry} />
    </>
  );
}
