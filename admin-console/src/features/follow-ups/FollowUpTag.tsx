import { formatCalendarDate } from '@firstday/backend/dates';
import { Tag } from '../../ui/Tag';
import { todaysDate } from '../../ui/time';

export function FollowUpTag({ record: { followUpOn } }: { record: { followUpOn: string | null } }) {
  const today = todaysDate();
  if (!followUpOn) return null;
  if (followUpOn === today) return <Tag tone="warning">Follow up today</Tag>;
  const date = formatCalendarDate(followUpOn);
  return followUpOn < today ? <Tag tone="danger">Was due {date}</Tag> : <Tag>Follow up {date}</Tag>;
}
