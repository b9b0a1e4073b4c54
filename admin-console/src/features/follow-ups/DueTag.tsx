import type { FollowUpDto } from '@firstday/backend/api';
import { Tag } from '../../ui/Tag';
import { dateOf, formatDate, todaysDate } from '../../ui/time';
import { dueWords, timeWords } from './due';

export function DueTag({ followUp }: { followUp: FollowUpDto }) {
  const { dueOn, doneAt } = followUp;
  const today = todaysDate();
  if (doneAt)
    return <Tag tone="success">Done {dateOf(doneAt) === today ? 'today' : formatDate(doneAt)}</Tag>;
  if (dueOn === today) return <Tag tone="warning">Today{timeWords(followUp)}</Tag>;
  const due = dueWords(followUp);
  return dueOn < today ? <Tag tone="danger">Was due {due}</Tag> : <Tag>{due}</Tag>;
}
