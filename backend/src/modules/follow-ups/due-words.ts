import { formatCalendarDate, formatTime } from '../../shared/dates.js';
import type { FollowUp } from './follow-up.entity.js';

/** `1 Mar 2027`, or `1 Mar 2027 at 2:30 pm`. */
export const dueWords = ({ dueOn, dueTime }: Pick<FollowUp, 'dueOn' | 'dueTime'>): string =>
  formatCalendarDate(dueOn) + (dueTime ? ` at ${formatTime(`${dueOn}T${dueTime}Z`, 'UTC')}` : '');
