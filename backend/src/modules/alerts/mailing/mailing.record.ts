import type { RecordDefinition } from '../../../core/records/record-definition.js';

export const ALERT_MAILING_RECORDS: RecordDefinition[] = [
  {
    table: 'alert_choices',
    noun: 'choice of alerts',
    personalData: { columns: { kind: 'generated', channel: 'generated' } },
  },
  {
    table: 'alert_bursts',
    noun: 'burst of alerts',
    personalData: { columns: { kind: 'generated' } },
  },
  {
    table: 'gathered_alerts',
    noun: 'alert in a summary',
    personalData: { columns: { kind: 'generated' } },
  },
];
