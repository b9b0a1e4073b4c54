import { formatTime } from '@firstday/backend/dates';
import { sentenceCase } from '@firstday/backend/text';
import { type Shift, WEEKDAYS } from '@firstday/backend/weekly-hours';

const clock = (time: string) => formatTime(`2000-01-01T${time}Z`, 'UTC');

/** A line for each run of days that are alike, such as "Mon to Fri, 9:00 am to 5:00 pm". */
export function describeHours(hours: Shift[]): string[] {
  const runs: { first: string; last: string; times: string }[] = [];
  for (const day of WEEKDAYS) {
    const times = hours
      .filter((shift) => shift.day === day)
      .map(({ from, until }) => `${clock(from)} to ${clock(until)}`)
      .join(' and ');
    const name = sentenceCase(day.slice(0, 3));
    const run = runs.at(-1);
    if (run?.times === times) run.last = name;
    else runs.push({ first: name, last: name, times });
  }
  const lines = runs
    .filter(({ times }) => times)
    .map(({ first, last, times }) => `${first}${first === last ? '' : ` to ${last}`}, ${times}`);
  return lines.length > 0 ? lines : ['No hours, so nobody can book a time'];
}
