import type { RecordDefinition } from '../../core/records/record-definition.js';

export const PRESENCE_RECORD: RecordDefinition = {
  table: 'presences',
  noun: 'presence',
  personalData: { columns: {} },
};
