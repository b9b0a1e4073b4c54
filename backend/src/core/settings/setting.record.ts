import type { RecordDefinition } from '../records/record-definition.js';

export const SETTING_RECORD: RecordDefinition = {
  table: 'settings',
  noun: 'page of Settings',
  personalData: {
    columns: {
      name: 'generated',
      value: 'text',
    },
  },
};
