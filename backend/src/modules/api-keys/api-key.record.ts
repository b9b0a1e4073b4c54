import type { RecordDefinition } from '../../core/records/record-definition.js';

export const API_KEY_RECORD: RecordDefinition = {
  table: 'api_keys',
  noun: 'API key',
  personalData: {
    columns: { name: 'text', role: 'generated', prefix: 'generated', hash: 'generated' },
    titleColumn: 'name',
  },
};
