import type { RecordDefinition } from '../records/record-definition.js';

export const BIN_RECORDS: RecordDefinition[] = [
  {
    table: 'deleted_records',
    noun: 'deleted record',
    personalData: {
      columns: {
        kind: 'generated',
        deleted_by: 'text',
        name: 'binned',
        email: 'binned',
        phone: 'binned',
        company_name: 'binned',
      },
      staffColumns: ['deleted_by'],
    },
  },
  {
    table: 'deleted_rows',
    noun: 'deleted row',
    personalData: { columns: { table_name: 'binned', row_key: 'binned', data: 'binned' } },
  },
  {
    table: 'deleted_links',
    noun: 'deleted link',
    personalData: { columns: { table_name: 'binned', row_key: 'binned', column_name: 'binned' } },
  },
];
