import type { RecordDefinition } from '../../core/records/record-definition.js';

export const SPEND_RECORD: RecordDefinition = {
  table: 'campaign_spend',
  noun: 'campaign spend',
  personalData: { columns: { campaign: 'text' } },
};
