import fc from 'fast-check';
import { phoneKey } from '../../src/core/records/phones.js';
import { useAgency } from '../support/agency.js';
import { addLead, addProposal, enquiry } from '../support/records.js';
import { emptyLists, importFile, PATHS, rowsOfCsv } from '../support/spreadsheets.js';

const agency = useAgency();
const exported = async (path, filter = {}, sort = ['id', 'ASC']) =>
  agency.staff.get(
    `${path}/export?${new URLSearchParams({ filter: JSON.stringify(filter), sort: JSON.stringify(sort) })}`,
  );

const PIECES = [
  '"',
  "'",
  ',',
  ';',
  '\t',
  '\n',
  '\r\n',
  ' ',
  '=',
  '+',
  '-',
  '@',
  '=1+1',
  '007',
  'p:',
  'n/a',
  '|',
  '\\',
  '李明',
  'Ζωή',
  'محمد',
  '🦘',
  'e\u0301',
  'Jo',
];
const words = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...PIECES), weight: 4 },
      fc.string({ unit: 'grapheme', maxLength: 3 }),
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((pieces) => pieces.join(''));
const name = words.filter((text) => text.trim());
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 4 });
const email = fc
  .tuple(fc.constantFrom('', '=', '+', '-', "'", "'="), fc.uuid())
  .map(([start, id]) => `${start}${id}@example.com`);
const phone = maybe(
  fc.oneof(
    words,
    fc.constantFrom(
      '0491570156',
      '491570156',
      '+61 491 570 156',
      '61491570156',
      '6.1E+10',
      '1300 975 707',
    ),
  ),
);
const owned = {
  assignedTo: maybe(fc.constant(1)),
  followUpOn: maybe(fc.constantFrom('2027-03-04', '2020-12-31')),
  notes: maybe(words),
};

const RECORDS = {
  leads: {
    ...owned,
    fullName: name,
    email,
    phone,
    companyName: maybe(words),
    hiringTimeline: maybe(words),
    status: fc.constantFrom('new', 'call_done', 'client', 'dnq'),
    source: fc.constantFrom('ad', 'referral'),
    urgencyScore: fc.integer({ min: 1, max: 3 }),
  },
  clients: {
    ...owned,
    companyName: name,
    contactName: name,
    phone,
    billingEmail: maybe(email),
    location: maybe(words),
    industry: maybe(words),
    roleTitle: maybe(words),
    email: fc.oneof(email, fc.constant('bookkeeper@example.com')),
    status: fc.constantFrom('active', 'pending'),
    customPrice: maybe(fc.integer({ min: 1, max: 1e8 })),
  },
  candidates: {
    fullName: name,
    email: maybe(email),
    phone,
    location: maybe(words),
    experience: maybe(words),
    notes: maybe(words),
    skills: fc.array(words, { maxLength: 3 }),
    yearsExperience: maybe(fc.nat(80)),
    currentSalary: maybe(fc.nat(1e7)),
    expectedSalary: maybe(fc.nat(999)),
    resumeUrl: maybe(fc.constant('https://example.com/a,b.pdf')),
    status: fc.constantFrom('available', 'placed'),
  },
};

test.each(Object.keys(RECORDS))(
  '%s exported, then imported into an empty database, are the same',
  async (kind) => {
    const path = PATHS[kind];
    const held = async () =>
      (await agency.staff.list(path, {}, { sort: ['id', 'ASC'] })).map((record) => ({
        ...Object.fromEntries(
          [...Object.keys(RECORDS[kind]), 'leadSource'].map((field) => [field, record[field]]),
        ),
        createdAt: record.createdAt.slice(0, 19),
      }));
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.record(RECORDS[kind], { noNullPrototype: true }), {
          minLength: 8,
          maxLength: 12,
        }),
        async (records) => {
          await emptyLists(agency);
          for (const record of records) await agency.staff.post(path, record);
          const before = await held();
          const { bytes } = await exported(path);
          expect(before.length).toBeGreaterThan(records.length / 2);
          expect(
            rowsOfCsv(bytes)
              .flatMap(Object.values)
              .filter((cell) => /^\s*[=+\-@]/.test(cell)),
          ).toEqual([]);

          await emptyLists(agency);
          expect((await importFile(agency, kind, bytes)).body.skipped).toEqual([]);
          expect(await held()).toEqual(before);
          expect((await importFile(agency, kind, bytes)).body).toMatchObject({
            created: 0,
            updated: 0,
          });
        },
      ),
      {
        seed: Number(process.env.FUZZ_SEED ?? 1),
        numRuns: Number(process.env.FUZZ_RUNS ?? 8),
        endOnFailure: true,
      },
    );
  },
  600_000,
);

test('a phone number has the same key here as in the database', async () => {
  const phones = fc.sample(fc.stringMatching(/^(\+|00|0011)?(61)?[ (]?0?[\d +)-]{0,12}$/), {
    seed: 1,
    numRuns: 500,
  });
  const keys = await agency.db.query(
    'SELECT search_phone(phone) AS key FROM unnest($1::text[]) phone',
    [phones],
  );
  expect(keys.map(({ key }) => key)).toEqual(phones.map(phoneKey));
});

test('an export is the whole list as filtered and sorted, in a form that Excel opens', async () => {
  await emptyLists(agency);
  const rows = Array.from(
    { length: 2_100 },
    (_, at) => `Smith ${1e4 + at},smith${at}@example.com,${at % 2 ? 'Closed' : 'New'}`,
  );
  await importFile(agency, 'leads', ['Name,Email,Status', ...rows].join('\n'));
  await addLead(agency, { fullName: '=1+1', phone: '0491570156' });

  const { bytes, headers } = await exported('/api/leads', { status: 'new', q: 'smth' }, [
    'fullName',
    'DESC',
  ]);
  const names = rowsOfCsv(bytes).map((row) => row['Full name']);
  expect([names.length, names[0], names.at(-1)]).toEqual([1_050, 'Smith 12098', 'Smith 10000']);
  expect(bytes.toString()).toMatch(/^\uFEFFFirstday ID,Full name,.*\r\n/);
  expect(headers.get('content-disposition')).toMatch(/^attachment; filename="leads-[\d-]+\.csv"$/);
  expect(rowsOfCsv((await exported('/api/leads', { q: '=1+1' })).bytes)).toMatchObject([
    { 'Full name': "'=1+1", Phone: "'0491570156" },
  ]);
});

test('every other list exports too, with no formula and no link that signs', async () => {
  await agency.stranger.post('/api/contact', enquiry({ fullName: '@SUM(1)' }));
  const { token } = await addProposal(agency, { roleTitle: '-2+3', investmentAmount: 4999.95 });
  await agency.stranger.post(`/api/proposals/${token}/sign`, { signerName: '=1+1' });

  for (const path of ['admin/job-roles', 'proposals', 'alerts', 'admin/outbox', 'admin/activity']) {
    const { bytes, body } = await exported(`/api/${path}`);
    const cells = rowsOfCsv(bytes).flatMap(Object.values);
    expect([
      path,
      cells.some((cell) => cell.startsWith("'")),
      cells.some((cell) => /^[=+\-@]/.test(cell)),
      body.includes(token),
    ]).toEqual([path, true, false, false]);
  }
  expect(rowsOfCsv((await exported('/api/proposals')).bytes)).toMatchObject([
    { 'Fee including GST': '4999.95', Status: 'Signed' },
  ]);
});
