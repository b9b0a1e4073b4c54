import type { InterviewDto } from '@firstday/backend/api';
import { VERDICT } from '@firstday/backend/shortlists';
import { Box } from '@mui/material';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { formatAppointment } from '../../ui/time';
import { askedOf } from './interviews';

interface Props {
  interview: InterviewDto;
}

export function InterviewTimes({ interview }: Props) {
  const { startsAt, minutes, place, proposedTimes, contactName, message } = interview;
  const asked = askedOf(interview);
  return (
    <Box sx={{ display: 'grid', gap: 0.75, overflowWrap: 'anywhere' }}>
      {startsAt && (
        <div>
          <strong>{formatAppointment(startsAt)}</strong>, {minutes} minutes with {contactName}{' '}
          {interview.verdict && <StatusTag labels={VERDICT} value={interview.verdict} />}
          {place && <SecondaryText>{place}</SecondaryText>}
        </div>
      )}
      {proposedTimes.length > 0 && (
        <div>
          {startsAt ? 'They ask to move it to' : `${contactName} proposes`}:
          {proposedTimes.map((time) => (
            <div key={time}>
              <strong>{formatAppointment(time)}</strong>
            </div>
          ))}
          <div>
            {asked.minutes} minutes{asked.place && ` · ${asked.place}`}
          </div>
          {message && <SecondaryText>“{message}”</SecondaryText>}
        </div>
      )}
    </Box>
  );
}
