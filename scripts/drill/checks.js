/**
 * Runs each flow's rules. A rule is `[find, ...spoilers]`: SQL that returns the records that break
 * it, and SQL that breaks it on purpose. A rule passes only if it finds nothing, and then finds each
 * spoiler's damage, which is rolled back. So a rule that cannot fail, or had nothing to look at, fails.
 */
import { isDeepStrictEqual } from 'node:util';
import { copy } from './sql.js';

/** Stores what was seen outside the product in the schema `drill`, for the rules and for whoever looks into a failure. */
async function storeEvidence(client, site, { flows, ledger }) {
  const tables = Object.assign(
    {
      'clock (now timestamptz, today date)': [{ now: site.now(), today: site.day() }],
      'ledger ("table" text, fields jsonb, count integer)': ledger,
    },
    ...flows.map((flow) => flow.evidence?.()),
  );
  await client.query('CREATE SCHEMA drill');
  for (const [definition, rows] of Object.entries(tables)) {
    const table = `drill.${definition.split(' ')[0]}`;
    await client.query(`CREATE TABLE drill.${definition}`);
    await client.query(
      `INSERT INTO ${table} SELECT * FROM jsonb_populate_recordset(null::${table}, $1)`,
      [JSON.stringify(rows)],
    );
  }
  await client.query('ANALYZE');
}

/** One rule for each set of columns that the ledger names. */
function ledgerRules(ledger) {
  const shapes = [];
  for (const { table, fields } of ledger) {
    const shape = { table, columns: Object.keys(fields) };
    if (!shapes.some((known) => isDeepStrictEqual(known, shape))) shapes.push(shape);
  }
  const find = shapes.map(({ table, columns }) => {
    const on = columns.map((column) => `found.${column} = wanted.${column}`).join(' AND ');
    return `SELECT "table", fields, count AS wanted, count(found.tableoid) AS found
      FROM (SELECT DISTINCT * FROM drill.ledger WHERE "table" = '${table}' AND fields ?& '{${columns}}' AND fields - '{${columns}}'::text[] = '{}') entry
      CROSS JOIN jsonb_populate_record(null::${table}, fields) wanted LEFT JOIN ${table} found ON ${on}
      GROUP BY 1, 2, 3 HAVING count(found.tableoid) <> count`;
  });
  return {
    'Every acknowledged write is there, once': [
      find.join(' UNION ALL '),
      `DELETE FROM leads WHERE id = (SELECT min(id) FROM leads)`,
      copy('payments', `source = 'staff'`),
    ],
  };
}

/** Lets a spoiler do what the schema would refuse. */
async function unguard(client, spoiler) {
  await client.query('SET LOCAL session_replication_role = replica');
  const [, table] = /(?:UPDATE|INTO) (\w+) /.exec(spoiler) ?? [];
  const { rows } = await client.query(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I CASCADE', conrelid::regclass, conname) AS sql, 1 AS step
       FROM pg_constraint WHERE conrelid = to_regclass($1) AND contype IN ('u', 'c', 'x')
     UNION ALL SELECT format('DROP INDEX IF EXISTS %s CASCADE', indexrelid::regclass), 2
       FROM pg_index WHERE indrelid = to_regclass($1) AND indisunique AND NOT indisprimary ORDER BY step`,
    [table],
  );
  for (const { sql } of rows) await client.query(sql);
}

async function apply(client, [find, ...spoilers]) {
  const { rows } = await client.query(find);
  if (rows.length > 0) return rows;
  for (const spoiler of spoilers) {
    await client.query('BEGIN');
    await unguard(client, spoiler);
    const { rowCount } = await client.query(spoiler);
    const isCaught = (await client.query(find)).rows.length > 0;
    await client.query('ROLLBACK');
    if (!isCaught) return [rowCount ? `It missed: ${spoiler}` : 'There was nothing to check'];
  }
  return [];
}

/** Returns how much of each thing was made, and the records that break each rule. */
export function check(site, traffic, tally) {
  return site.database.withClient(async (client) => {
    await storeEvidence(client, site, traffic);
    const [made, results] = [{}, {}];
    const rules = Object.assign(
      ledgerRules(traffic.ledger),
      ...traffic.flows.map((flow) => flow.rules),
    );
    for (const [name, rule] of Object.entries(rules))
      results[name] = await apply(client, rule).catch(async ({ message }) => {
        await client.query('ROLLBACK');
        return [`It could not be run: ${message}`];
      });
    for (const [name, from] of traffic.flows.flatMap((flow) => Object.entries(flow.counts ?? {})))
      made[name] = (await client.query(`SELECT count(*)::integer FROM ${from}`)).rows[0].count;

    Object.assign(results, {
      'Every response was a success or a 503': traffic.surprises,
      'No process died by itself': site.crashes,
      'Every fault bit': Object.keys(tally).filter((name) => tally[name].never > 0),
      'Every flow saw traffic': Object.keys(made).filter((name) => made[name] === 0),
    });
    return { made, results };
  });
}
