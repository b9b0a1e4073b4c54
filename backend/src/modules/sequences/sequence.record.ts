import type { RecordDefinition } from '../../core/records/record-definition.js';

export const SEQUENCE_RECORDS: RecordDefinition[] = [];
