import type { RecordDefinition } from '../../core/records/record-definition.js';

export const CONVERSATION_RECORDS: RecordDefinition[] = [];
