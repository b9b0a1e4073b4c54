import { defineTask, type TaskType } from '../../core/tasks/task.js';
import { DAY, HOUR, MINUTE } from '../../shared/dates.js';
import type { JobName } from './backup-jobs.js';

interface Job {
  type: TaskType;
  retry: { after: number; words: string };
}

const lane = 'backup';

const SOON = { after: 10 * MINUTE, words: '10 minutes' };
/** Each try at a check may download everything, which a store can charge for. */
const LATER = { after: 6 * HOUR, words: '6 hours' };

export const JOBS: Record<JobName, Job> = {
  send: {
    type: defineTask({ name: 'backup.send', label: 'Sending a backup to the store', lane }),
    retry: SOON,
  },
  check: {
    type: defineTask({ name: 'backup.check', label: 'Checking the backup in the store', lane }),
    retry: LATER,
  },
  prune: {
    type: defineTask({ name: 'backup.prune', label: 'Removing old backups from the store', lane }),
    retry: LATER,
  },
  checkNightly: {
    type: defineTask({ name: 'backup.check_nightly', label: 'Checking the nightly backup', lane }),
    retry: LATER,
  },
};

export const JOB_NAMES = Object.keys(JOBS) as JobName[];

/** Or a run that began a second after the minute would put each next one a minute later. */
const SLACK = MINUTE / 2;

interface Situation {
  now: Date;
  doneAt: Partial<Record<JobName, Date>>;
  /** Not given if there is no store. */
  everyHours?: number;
  hasNightly: boolean;
}

export function isDue(job: JobName, { now, doneAt, everyHours, hasNightly }: Situation): boolean {
  const last = doneAt[job];
  // A time far ahead was recorded by a wrong clock, and must not put the job off until then.
  const isOlder = (than: number, at = now) =>
    !last || Math.abs(at.getTime() - last.getTime()) >= than - SLACK;
  if (job === 'checkNightly') return hasNightly && isOlder(7 * DAY);
  if (!everyHours) return false;
  if (job === 'send') return isOlder(everyHours * HOUR);
  if (!doneAt.send) return false;
  // Only a new backup can make an old one expire.
  return job === 'check' ? isOlder(7 * DAY) : isOlder(DAY - HOUR, doneAt.send);
}
