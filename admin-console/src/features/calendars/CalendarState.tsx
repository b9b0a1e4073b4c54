import type { CalendarStatusDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';

interface Props {
  calendar: CalendarStatusDto;
}

export function CalendarTag({ calendar: { isLinked, failure } }: Props) {
  if (!isLinked) return null;
  return failure ? <Tag tone="danger">Not answering</Tag> : <Tag tone="success">Connected</Tag>;
}

/** The last success, and any failure since. */
export function CalendarState({ calendar: { readAt, failedAt, failure, busyCount } }: Props) {
  if (!readAt) return <>No calendar is connected.</>;
  return (
    <>
      {failedAt && (
        <>
          Last tried: <TimeAgo at={failedAt} />. {failure}.{' '}
        </>
      )}
      Last read: <TimeAgo at={readAt} />, with {count(busyCount, 'busy time')} in the next 14 days.
    </>
  );
}
