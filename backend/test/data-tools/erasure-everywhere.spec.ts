import { join } from 'node:path';
import { restoreBackup } from '../../src/data-tools/backup/restore-backup.js';
import { createDatabase, startApp } from '../support/agency.js';
import { addAnyRow, textColumnsOf } from '../support/catalogue.js';
import { addLead } from '../support/records.js';

const EMAIL = 'perpetua.vane@example.com';
const PHONES = [
  '0491 579 455',
  '0491579455',
  '+61 491 579 455',
  '(04) 9157-9455',
  '+61(0)491.579.455',
  '61491579455',
];
const PLANTED = ` Perpetua.VANE@Example.COM, or ${PHONES.join(' or ')} `;

/** Looser than the product's own patterns, so that it also finds half of an address or a number. */
const TRACE = String.raw`perpetua|9\D{0,3}1\D{0,3}5\D{0,3}7\D{0,3}9\D{0,3}4\D{0,3}5\D{0,3}5|'579'|'9157'`;

const IS_SIGNED_VERSION = `(proposal_id, version_number) IN (SELECT proposal_id, version_number FROM proposal_signatures)`;

/** All that is exempt: signed agreements and invoices. Nothing here is read from the definitions. */
const KEPT = {
  ...Object.fromEntries(
    [
      'client_name',
      'contact_person',
      'contact_email',
      'role_title',
      'signer_name',
      'search_text',
    ].map((column) => [`proposals.${column}`, 'signed_at IS NOT NULL']),
  ),
  'proposal_versions.document': IS_SIGNED_VERSION,
  proposal_signatures: 'true',
  'invoices.document': 'true',
};

/** Rows that the request itself needs as they are. Their tables are given a spare row instead. */
const IN_USE = {
  staff: `email = 'eraser@example.com'`,
  sessions: `sid NOT LIKE 'spare%'`,
  secrets: `name NOT LIKE 'spare%'`,
  'settings.name': `name <> 'spare'`,
};

/** What a check across several columns asks of a row. */
const CHECKED = {
  enrolments: ['lead_id', 'next_step_at'],
  linked_calendars: ['client_company_id', 'email'],
};

const withPlanted = (column, type) =>
  ({
    text: `concat(coalesce(${column}, gen_random_uuid()::text), $1::text)`,
    'text[]': `${column} || $1::text`,
    tsvector: `coalesce(${column}, '') || resume_words($1)`,
    jsonb: `coalesce(${column}, '{}') || jsonb_build_object('label', 'Planted', 'value', $1::text, 'deep', jsonb_build_array($1::text))`,
  })[type];

let agency, database;

/** Not checked against the OpenAPI document, which the planted values break. */
async function listed(path, q) {
  const url = `${agency.url}/api/${path}?${new URLSearchParams({ filter: JSON.stringify({ q }) })}`;
  return (await fetch(url, { headers: { cookie: agency.staff.cookie } })).json();
}

beforeAll(async () => {
  database = await createDatabase();
  await restoreBackup(database.url, join(import.meta.dirname, '../fixtures/release-1/demo.backup'));
  agency = await startApp(database.url);
  agency.staff = (await agency.addStaff('Eraser', 'Admin')).caller;
});
afterAll(async () => {
  await agency.app.close();
  await database.drop();
});

test('an address and phone that are in every column are left only in agreements and invoices', async () => {
  const { db, staff } = agency;
  const everyColumn = await textColumnsOf(db);
  // The bin gets its share below, when records are deleted.
  const columns = everyColumn.filter(({ table }) => !table.startsWith('deleted_'));
  // In the order that they were made, so that there is a row to refer to.
  const tables = await db.query(
    `SELECT oid::regclass::text AS name FROM pg_class
    WHERE oid::regclass::text = ANY($1) ORDER BY oid`,
    [columns.map((one) => one.table)],
  );
  for (const { name: table } of tables) {
    const isEmpty = (await db.query(`SELECT FROM ${table} LIMIT 1`)).length === 0;
    if (isEmpty || ['sessions', 'secrets', 'settings'].includes(table))
      await addAnyRow(db, table, table.endsWith('.job') ? 'general' : 'spare', CHECKED[table]);
  }
  // An unfinished zip would have the erasure refused.
  await db.query(`UPDATE resume_archives SET started_at = now()`);
  await db.query(`UPDATE archive_files SET outcome = 'skipped'`);

  const [planted, forbidden] = [[], []];
  for (const { table, column, type } of columns) {
    const name = `${table}.${column}`;
    const sql = `UPDATE ${table} SET "${column}" = ${withPlanted(`"${column}"`, type) ?? `ARRAY[$1]::${type}`}
      WHERE NOT (${IN_USE[name] ?? IN_USE[table] ?? 'false'})`;
    try {
      // Some columns accept only lower case.
      await db.query(sql, [PLANTED]).catch(() => db.query(sql, [PLANTED.toLowerCase()]));
      planted.push(name);
    } catch (error) {
      // A check, a foreign key, the trigger that keeps an invoice, or an array of times or ids.
      expect([name, error.code]).toEqual([
        name,
        expect.stringMatching(/^(23514|23503|P0001|22007|22P02)$/),
      ]);
      forbidden.push(name);
    }
  }
  const withTraces = async (isExempt) => {
    const found = [];
    for (const { table, column } of everyColumn) {
      const name = `${table}.${column}`;
      const rows = await db.query(
        `SELECT FROM ${table} WHERE "${column}"::text ~* $1 AND NOT (${isExempt(name, table)}) LIMIT 1`,
        [TRACE],
      );
      if (rows.length > 0) found.push(name);
    }
    return found;
  };
  expect(await withTraces(() => 'false')).toEqual(planted);
  expect(forbidden.length).toBeLessThan(planted.length / 5);
  const typesFound = async (q) =>
    (await staff.get(`/api/admin/search?${new URLSearchParams({ q })}`)).body.map(
      ({ type }) => type,
    );
  expect(await typesFound(EMAIL)).toHaveLength(6);
  expect(await listed('admin/resumes', EMAIL)).not.toEqual([]);
  const agreements = () => db.query('SELECT * FROM proposal_signatures ORDER BY proposal_id');
  const signed = await agreements();

  const deletable = {
    leads: 'SELECT max(lead_id) AS id FROM submissions',
    'admin/candidates': `SELECT max(candidate_id) AS id FROM resumes
      WHERE candidate_id NOT IN (SELECT candidate_id FROM placements WHERE candidate_id IS NOT NULL)`,
    'admin/job-roles': `SELECT max(job_role_id) AS id FROM applications
      WHERE job_role_id NOT IN (SELECT job_role_id FROM placements)`,
  };
  for (const [path, sql] of Object.entries(deletable))
    expect((await staff.delete(`/api/${path}/${(await db.query(sql))[0].id}`)).status).toBe(200);
  expect(await withTraces(() => 'false')).toContain('deleted_rows.data');

  const { id } = await addLead(agency, { fullName: 'Pia Vane', email: EMAIL, phone: PHONES[0] });
  expect((await staff.delete(`/api/leads/${id}/personal-data`)).status).toBe(200);

  expect(await withTraces((name, table) => KEPT[name] ?? KEPT[table] ?? 'false')).toEqual([]);
  expect(await agreements()).toEqual(signed);
  for (const q of [EMAIL, ...PHONES]) {
    expect((await typesFound(q)).filter((type) => type !== 'proposal')).toEqual([]);
    const proposals = await listed('proposals', q);
    expect(proposals.filter(({ status }) => status !== 'signed')).toEqual([]);
    for (const list of [
      'admin/resumes',
      'admin/activity',
      'admin/outbox',
      'admin/applications',
      'alerts',
    ])
      expect([list, await listed(list, q)]).toEqual([list, []]);
  }
}, 120_000);
