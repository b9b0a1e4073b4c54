import type { RecordDefinition } from '../../core/records/record-definition.js';

export const FOLLOW_UP_RECORDS: RecordDefinition[] = [];
