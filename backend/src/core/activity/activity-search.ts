import { foldedSql } from '../../platform/listing/search/fields.js';
import type { SearchSpec } from '../../platform/listing/search/search-spec.js';
import { MAIL_WORDING, summaryOf } from './summary.js';

const IS_IMPORTED = `starts_with(summary, 'Imported ')`;

const unlessImported = (sql: string) =>
  `CASE WHEN NOT starts_with(row.summary, 'Imported ') THEN ${sql} END`;

const firstImport = (where: string) => `SELECT summary, actor_name FROM activity
  WHERE ${IS_IMPORTED} AND ${where} ORDER BY summary, actor_name LIMIT 1`;

/**
 * The trigram index lacks what became of each message, which is not stored here, and what an import
 * repeats for every row. This steps from each import's first entry to the next's.
 */
const UNINDEXED = `
  WITH RECURSIVE import AS ((${firstImport('true')}) UNION ALL
    SELECT next.* FROM import, LATERAL (${firstImport('(summary, actor_name) > (import.summary, import.actor_name)')}) next)
  SELECT concat('${MAIL_WORDING}', search_fold(string_agg(concat(' ', summary, ' ', actor_name), ''))) AS words FROM import`;

export const ACTIVITY_SEARCH: SearchSpec = {
  text: ['row.subject_label', 'row.actor_name', 'row.body', `(${summaryOf('row')})`],
  index: {
    texts: [
      'row.subject_label',
      'row.body',
      ...['row.summary', 'row.actor_name'].map(unlessImported),
    ].map(foldedSql),
    isExact: false,
  },
  unindexed: UNINDEXED,
};
