import type { AlertRules } from '../../modules/alerts/alert-rules.js';
import { labelled } from '../../shared/facts.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'backup.failed': { night: string; reason: string; folder: string };
    'backup.taken': undefined;
  }
}

export const BACKUP_ALERTS: AlertRules = {
  'backup.failed': ({ data: { night, reason, folder } }) => ({
    alertType: 'backup_failed',
    occasion: `backup ${night}`,
    message: `The nightly backup failed: ${reason}`,
    facts: labelled({
      Folder: folder,
      Next: 'It is tried again each hour. Earlier backups are kept.',
    }),
  }),
  'backup.taken': () => ({ closesWhere: { alertType: 'backup_failed' } }),
};
