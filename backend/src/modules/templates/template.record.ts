import type { RecordDefinition } from '../../core/records/record-definition.js';

export const TEMPLATE_RECORDS: RecordDefinition[] = [];
