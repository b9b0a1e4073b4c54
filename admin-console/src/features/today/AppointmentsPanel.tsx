import type { TodayDto } from '@firstday/backend/api';
import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine, type RelatedLineProps } from '../../ui/record/RelatedLine';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { dateOf, formatAppointment } from '../../ui/time';
import { CallDetail } from '../bookings/CallDetail';
import { HostName } from '../bookings/HostName';
import { reviewPath } from '../review/address';
import { AskedFor } from './AskedFor';
import { useTodayScope } from './scope';
import { TotalTag } from './TotalTag';

const NONE = {
  mine: 'Nothing is booked with you',
  unassigned: 'Nothing is booked without an owner',
  everyone: 'Nothing is booked',
};

export function AppointmentsPanel({
  today: { date, calls, callsTotal, interviews, interviewsTotal, screens, screensTotal },
}: {
  today: TodayDto;
}) {
  const { scope } = useTodayScope();
  const entries: (RelatedLineProps & { key: string; at: string })[] = [
    ...calls.map((call) => ({
      key: `call ${call.id}`,
      at: call.startsAt,
      resource: 'leads',
      id: call.leadId,
      name: [call.fullName, call.companyName].filter(Boolean).join(', '),
      detail: (
        <>
          <CallDetail booking={call} />
          <AskedFor asked={call.askedFor} />
        </>
      ),
    })),
    ...screens.map((one) => ({
      key: `screen ${one.applicationId}`,
      at: one.startsAt,
      resource: 'candidates',
      id: one.candidateId,
      name: one.fullName,
      detail: (
        <>
          <Link component={RouterLink} to={reviewPath(one.jobRoleId, { at: one.applicationId })}>
            Phone screen for {one.roleTitle}
          </Link>
          <HostName name={one.hostName} />
        </>
      ),
    })),
    ...interviews.map((one) => ({
      key: `interview ${one.id}`,
      at: one.startsAt ?? '',
      resource: 'roles',
      id: one.jobRoleId,
      name: `${one.candidateName} at ${one.clientName}`,
      detail: `${one.minutes}-minute interview for ${one.roleTitle}`,
    })),
  ].sort((a, b) => a.at.localeCompare(b.at));
  const total = callsTotal + screensTotal + interviewsTotal;
  return (
    <Panel title="Calls and interviews" action={<TotalTag of={total} />}>
      {total === 0 && <SecondaryText>{NONE[scope]} for the next 7 days.</SecondaryText>}
      {entries.map(({ key, at, ...line }) => {
        const [, day, time] = /^(\S+ \d+ \S+) \d+, (.*) \S+$/.exec(formatAppointment(at)) ?? [];
        const isToday = dateOf(at) === date;
        const when = (
          <Tag tone={isToday ? 'warning' : 'neutral'}>
            {isToday ? 'Today' : day}, {time}
          </Tag>
        );
        return <RelatedLine key={key} {...line} end={when} />;
      })}
      {total > entries.length && (
        <SecondaryText>And {total - entries.length} more in the next 7 days.</SecondaryText>
      )}
    </Panel>
  );
}
