import type { RecordDefinition } from '../../core/records/record-definition.js';

export const BACKUP_RECORDS: RecordDefinition[] = [
  {
    table: 'backup_jobs',
    noun: 'backup',
    personalData: { columns: { job: 'generated', place: 'generated', outcome: 'generated' } },
  },
  { table: 'own_backups', noun: 'backup', personalData: { columns: { name: 'generated' } } },
];
