// Pieces of the rules' SQL.
export const NOW = '(SELECT now FROM drill.clock)';
export const TODAY = '(SELECT today FROM drill.clock)';

export const count = (from) => `(SELECT count(*) FROM ${from})`;

export const repeated = (table, key, where = 'true') =>
  `SELECT ${key}, count(*) FROM ${table} WHERE ${where} GROUP BY ${key} HAVING count(*) > 1`;

/** The rows of either query that the other lacks, counting repeats. */
export const differing = (ours, theirs) =>
  `SELECT 'only in Firstday' AS side, * FROM ((${ours}) EXCEPT ALL (${theirs})) one
   UNION ALL SELECT 'not in Firstday', * FROM ((${theirs}) EXCEPT ALL (${ours})) other`;

// Spoilers, each of which damages one row.
const one = (table, where) =>
  `(tableoid, ctid) = (SELECT tableoid, ctid FROM ${table} WHERE ${where} LIMIT 1)`;

export const lose = (table, where = 'true') => `DELETE FROM ${table} WHERE ${one(table, where)}`;

export const change = (table, set, where = 'true') =>
  `UPDATE ${table} SET ${set} WHERE ${one(table, where)}`;

/** The product's rows get a new id. */
export const copy = (table, where = 'true') =>
  `INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT (jsonb_populate_record(original, '${
    table.startsWith('drill.') ? '{}' : '{"id": -1}'
  }')).* FROM ${table} original WHERE ${where} LIMIT 1`;
