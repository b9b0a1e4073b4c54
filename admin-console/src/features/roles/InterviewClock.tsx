import type { JobRoleDto } from '@firstday/backend/api';
import { HOUR } from '@firstday/backend/dates';
import { HOURS_TO_INTERVIEW } from '@firstday/backend/shortlists';
import { count } from '@firstday/backend/text';
import { LinearProgress, Typography } from '@mui/material';
import { useState } from 'react';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { formatAppointment } from '../../ui/time';

/** The time from signature to booking the first interview, as Today and Reports measure it. */
export function InterviewClock({ role: { progress, status } }: { role: JobRoleDto }) {
  const { signedAt, firstBookedAt, firstInterviewAt } = progress;
  const [now] = useState(Date.now);
  if (!signedAt || (!firstBookedAt && status !== 'active')) return null;
  const elapsed = (firstBookedAt ? Date.parse(firstBookedAt) : now) - Date.parse(signedAt);
  const hours = Math.max(Math.ceil(elapsed / HOUR), 0);
  const isLate = hours > HOURS_TO_INTERVIEW;
  const verdict = isLate ? (
    <Tag tone="danger">Past the promise</Tag>
  ) : firstBookedAt ? (
    <Tag tone="success">On time</Tag>
  ) : (
    <Tag tone="warning">Clock running</Tag>
  );
  const due = new Date(Date.parse(signedAt) + HOURS_TO_INTERVIEW * HOUR).toISOString();
  return (
    <Panel title="Signature to first interview" action={verdict}>
      <Typography>
        <strong>
          {elapsed < HOUR ? 'Under an hour' : count(hours, 'hour')}
          {firstBookedAt ? ' to book it' : ' so far'}
        </strong>
        , against the {HOURS_TO_INTERVIEW} promised
      </Typography>
      <LinearProgress
        variant="determinate"
        aria-label="Share of the promised time used"
        color={isLate ? 'error' : 'primary'}
        value={Math.min((hours / HOURS_TO_INTERVIEW) * 100, 100)}
        sx={{ my: 1, borderRadius: 1 }}
      />
      <SecondaryText>
        {firstInterviewAt
          ? `First interview: ${formatAppointment(firstInterviewAt)}`
          : `To be booked by ${formatAppointment(due)}`}
      </SecondaryText>
    </Panel>
  );
}
