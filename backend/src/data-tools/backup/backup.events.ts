import { Like } from 'typeorm';
import type { AlertRules, Closing } from '../../modules/alerts/alert-rules.js';
import { labelled } from '../../shared/facts.js';
import type { JobName } from './backup-jobs.js';
import { JOBS } from './job-rules.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'backup.failed': { night: string; reason: string; folder: string };
    'backup.taken': undefined;
    'backup.job_failed': { job: JobName; reason: string; occasion: string };
    'backup.job_done': { job: JobName };
  }
}

const NIGHTLY_FAILED = 'The nightly backup failed:';
const failureOf = (job: JobName) => `${JOBS[job].type.label} failed.`;

/** Each job closes only its own. */
const closing = (opening: string): Closing => ({
  closesWhere: { alertType: 'backup_failed', message: Like(`${opening}%`) },
});

export const BACKUP_ALERTS: AlertRules = {
  'backup.failed': ({ data: { night, reason, folder } }) => ({
    alertType: 'backup_failed',
    occasion: `backup ${night}`,
    message: `${NIGHTLY_FAILED} ${reason}`,
    facts: labelled({
      Folder: folder,
      Next: 'It is tried again each hour. Earlier backups are kept.',
    }),
  }),
  'backup.taken': () => closing(NIGHTLY_FAILED),
  'backup.job_failed': ({ data: { job, reason, occasion } }) => ({
    alertType: 'backup_failed',
    occasion,
    message: `${failureOf(job)} ${reason}`,
    facts: labelled({ Next: `It is tried again every ${JOBS[job].retry.words}.` }),
  }),
  'backup.job_done': ({ data }) => closing(failureOf(data.job)),
};
