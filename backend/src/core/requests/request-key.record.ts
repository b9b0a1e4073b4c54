import type { RecordDefinition } from '../records/record-definition.js';

export const REQUEST_KEY_RECORD: RecordDefinition = {
  table: 'request_keys',
  noun: 'request key',
  personalData: {
    columns: {
      key: 'generated',
      fingerprint: 'generated',
    },
  },
};
