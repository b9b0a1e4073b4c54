import type { RecordDefinition } from '../../core/records/record-definition.js';

export const IMPORT_RECORDS: RecordDefinition[] = [
  {
    table: 'import_mappings',
    noun: 'remembered mapping',
    personalData: {
      columns: { key: 'generated', corrections: 'generated', date_order: 'generated' },
    },
  },
  {
    table: 'imported_roles',
    noun: 'row that a role was imported from',
    personalData: { columns: { key: 'generated' } },
  },
];
