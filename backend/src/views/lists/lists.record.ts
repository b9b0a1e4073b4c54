import type { RecordDefinition } from '../../core/records/record-definition.js';

export const LIST_RECORDS: RecordDefinition[] = [
  {
    table: 'saved_views',
    noun: 'saved view',
    personalData: {
      columns: {
        list: 'generated',
        name: 'text',
        filter: 'text',
        sort_field: 'generated',
        sort_order: 'generated',
        layout: 'generated',
        columns: 'generated',
      },
      titleColumn: 'name',
    },
  },
  {
    table: 'chosen_columns',
    noun: 'choice of columns',
    personalData: { columns: { list: 'generated', columns: 'generated' } },
  },
];
