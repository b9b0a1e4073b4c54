import type { TodayDto } from '@firstday/backend/api';
import { DAY, HOUR } from '@firstday/backend/dates';
import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { Tag } from '../../ui/Tag';
import { formatAppointment } from '../../ui/time';
import { rolePath } from '../roles/paths';
import { Owner } from './Owner';
import { TotalTag } from './TotalTag';

const PROMISE = {
  advert: 'Advert live',
  interview: 'First interview booked',
  shortlist: 'Full shortlist',
};

const WAITING_ON = {
  us: ['Waiting on us', 'warning'],
  client: ['Waiting on the client', 'info'],
  candidate: ['Waiting on the candidate', 'progress'],
  applicants: ['Waiting for applicants', 'neutral'],
} as const;

function timeLeft(dueAt: string, now: number) {
  const hours = Math.floor((Date.parse(dueAt) - now) / HOUR);
  return hours < 1
    ? 'Under an hour left'
    : `${hours < 48 ? count(hours, 'hour') : count(Math.floor(hours / 24), 'day')} left`;
}

export function PromisesPanel({ today: { promises, promisesTotal } }: { today: TodayDto }) {
  const [now] = useState(Date.now);
  if (promisesTotal === 0) return null;
  return (
    <Panel title="Promises to keep" action={<TotalTag of={promisesTotal} />}>
      {promises.map(
        ({
          id,
          title,
          clientName,
          promise,
          dueAt,
          isMissed,
          waitingOn,
          next,
          screen,
          assignedToName,
        }) => (
          <RelatedLine
            key={id}
            resource="roles"
            id={id}
            name={`${title} at ${clientName}`}
            detail={
              <>
                {`${PROMISE[promise]} by ${formatAppointment(dueAt)}`}
                <Owner name={assignedToName} />
              </>
            }
            end={
              <Tag
                tone={isMissed ? 'danger' : Date.parse(dueAt) - now < DAY ? 'warning' : 'success'}
              >
                {isMissed ? 'Missed' : timeLeft(dueAt, now)}
              </Tag>
            }
          >
            <Row sx={{ width: '100%', columnGap: 0.5, rowGap: 0 }}>
              <StatusTag labels={WAITING_ON} value={waitingOn} />
              <Button
                size="small"
                variant="text"
                component={Link}
                to={rolePath(id, screen === 'pipeline' ? 'board' : screen)}
                aria-label={`${next}: ${title} at ${clientName}`}
              >
                {next} <ChevronRight />
              </Button>
            </Row>
          </RelatedLine>
        ),
      )}
      {promisesTotal > promises.length && (
        <SecondaryText>And {promisesTotal - promises.length} more.</SecondaryText>
      )}
    </Panel>
  );
}
