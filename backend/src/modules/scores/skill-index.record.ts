import type { RecordDefinition } from '../../core/records/record-definition.js';

export const INDEXED_SKILL_RECORD: RecordDefinition = {
  table: 'indexed_skills',
  noun: 'indexed skill',
  personalData: { columns: {} },
};

export const SKILL_MENTION_RECORD: RecordDefinition = {
  table: 'skill_mentions',
  noun: 'skill mention',
  personalData: { columns: {} },
};
