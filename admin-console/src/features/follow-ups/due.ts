import type { FollowUpDto } from '@firstday/backend/api';
import { formatCalendarDate, formatTime } from '@firstday/backend/dates';

export type Due = Pick<FollowUpDto, 'dueOn' | 'dueTime'>;

/** `, 2:30 pm`, or nothing. It is already the agency's time, so no zone may shift it. */
export const timeWords = ({ dueOn, dueTime }: Due) =>
  dueTime ? `, ${formatTime(`${dueOn}T${dueTime}Z`, 'UTC')}` : '';

export const dueWords = (due: Due) => formatCalendarDate(due.dueOn) + timeWords(due);

export const nameOf = ({ description }: FollowUpDto) => description ?? 'Follow up';

const orderOf = ({ dueOn, dueTime }: Due) => `${dueOn} ${dueTime ?? '00:00'}`;

/** The list's own order. */
export const soonestFirst = (a: FollowUpDto, b: FollowUpDto) =>
  orderOf(a).localeCompare(orderOf(b)) || a.id - b.id;
