import type { RecordDefinition } from '../../core/records/record-definition.js';

export const TEMPLATE_RECORDS: RecordDefinition[] = [
  {
    table: 'templates',
    noun: 'template',
    personalData: {
      columns: {
        name: 'text',
        channel: 'generated',
        subject: 'text',
        body: 'text',
        suits: 'generated',
      },
    },
  },
];
