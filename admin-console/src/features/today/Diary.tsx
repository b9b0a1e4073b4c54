import type { TodayDto } from '@firstday/backend/api';
import { Panel } from '../../ui/record/RecordPage';
import { Line, type LineProps } from '../../ui/record/Related';
import { Tag } from '../../ui/Tag';
import { Quiet } from '../../ui/text';
import { formatAppointment, toWallTime } from '../../ui/time';
import { CallDetail } from '../bookings/parts';
import { Total } from './parts';

export function Diary({
  today: { date, calls, callsTotal, interviews, interviewsTotal },
}: {
  today: TodayDto;
}) {
  const entries: (LineProps & { key: string; at: string })[] = [
    ...calls.map((call) => ({
      key: `call ${call.id}`,
      at: call.startsAt,
      resource: 'leads',
      id: call.leadId,
      name: [call.fullName, call.companyName].filter(Boolean).join(', '),
      detail: <CallDetail booking={call} />,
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
  const total = callsTotal + interviewsTotal;
  return (
    <Panel title="Calls and interviews" action={<Total of={total} />}>
      {total === 0 && <Quiet>Nothing is booked for the next 7 days.</Quiet>}
      {entries.map(({ key, at, ...line }) => {
        const [, day, time] = /^(\S+ \d+ \S+) \d+, (.*) \S+$/.exec(formatAppointment(at)) ?? [];
        const isToday = toWallTime(at).startsWith(date);
        const when = (
          <Tag tone={isToday ? 'warning' : 'neutral'}>
            {isToday ? 'Today' : day}, {time}
          </Tag>
        );
        return <Line key={key} {...line} end={when} />;
      })}
      {total > entries.length && (
        <Quiet>And {total - entries.length} more in the next 7 days.</Quiet>
      )}
    </Panel>
  );
}
