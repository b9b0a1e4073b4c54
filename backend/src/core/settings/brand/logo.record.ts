import type { RecordDefinition } from '../../records/record-definition.js';

export const LOGO_RECORD: RecordDefinition = {
  table: 'logos',
  noun: 'logo',
  personalData: { columns: { file: 'generated' } },
};
