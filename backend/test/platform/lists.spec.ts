import { useAgency } from '../support/agency.js';
import { addCandidate, addClient, addLead, addProposal, addRole } from '../support/records.js';

const agency = useAgency();
const page = (query) => agency.staff.get(`/api/leads?${new URLSearchParams(query)}`);

beforeAll(async () => {
  await agency.db.query(`
    INSERT INTO leads (full_name, email, lead_source, status, created_at, updated_at)
    SELECT 'Bulk ' || n, 'bulk' || n || '@example.com', 'Test', 'closed', '2026-01-01', '2026-01-01'
    FROM generate_series(1, 5000) n`);
});

describe('paging', () => {
  test('with no range, a list is the newest 100, with the exact total', async () => {
    const newest = await addLead(agency);
    const { body, headers } = await page({});
    expect(body).toHaveLength(100);
    expect(body[0].id).toBe(newest.id);
    expect(headers.get('content-range')).toBe('leads 0-99/5001');
  });

  test.each([
    ['[0,4999]', 'leads 0-999/5000'],
    ['[4990,5020]', 'leads 4990-4999/5000'],
    ['[6000,6010]', 'leads */5000'],
  ])('the range %s answers %s', async (range, expected) => {
    expect(
      (await page({ range, filter: '{"status":"closed"}' })).headers.get('content-range'),
    ).toBe(expected);
  });

  test.each([
    ['4999', '[0,24]', 'leads 0-24/*'],
    ['5000', '[0,24]', 'leads 0-24/5000'],
    ['10', '[4950,4974]', 'leads 4950-4974/*'],
    ['10', '[4975,4999]', 'leads 4975-4999/5000'],
    ['10', '[4990,5020]', 'leads 4990-4999/5000'],
    ['10', '[6000,6010]', 'leads */5000'],
  ])('counting to %s, the range %s answers %s', async (countTo, range, expected) => {
    const { headers } = await page({ countTo, range, filter: '{"status":"closed"}' });
    expect(headers.get('content-range')).toBe(expected);
  });

  test('a list that is asked for often still follows its filter and the data', async () => {
    const totalOf = async (status) =>
      (await page({ filter: JSON.stringify({ status }) })).headers.get('content-range');
    for (let time = 0; time < 8; time++) expect(await totalOf('dnq')).toBe('leads */0');
    await agency.db.query(`UPDATE leads SET status = 'dnq' WHERE email = 'bulk1@example.com'`);
    expect([await totalOf('dnq'), await totalOf('closed')]).toEqual([
      'leads 0-0/1',
      'leads 0-99/4999',
    ]);
    await agency.db.query(`UPDATE leads SET status = 'closed' WHERE status = 'dnq'`);
  });

  test('pages of rows that sort equally neither repeat nor miss one', async () => {
    const ids = new Set();
    for (let first = 0; first < 5000; first += 1000) {
      const rows = await agency.staff.list(
        '/api/leads',
        { status: 'closed' },
        { sort: ['status', 'ASC'], range: [first, first + 999] },
      );
      for (const { id } of rows) ids.add(id);
    }
    expect(ids.size).toBe(5000);
  });

  test('a filter by id returns all that it names', async () => {
    const id = Array.from({ length: 1200 }, (_, index) => index + 1);
    expect(await agency.staff.list('/api/leads', { id })).toHaveLength(1200);
  });

  test.each([
    ['sort', '["passwordHash","ASC"]'],
    ['sort', '["id","ASC; DROP TABLE leads"]'],
    ['sort', 'id'],
    ['range', '[5,1]'],
    ['range', '[-1,1e99]'],
    ['countTo', '-1'],
    ['countTo', '"1; SELECT"'],
    ['filter', '{"constructor":1}'],
    ['filter', '{"status":"lost"}'],
    ['filter', '{"id":[1e12]}'],
    ['filter', '[]'],
  ])('%s=%s is refused, naming the parameter', async (name, value) => {
    expect(Object.keys((await page({ [name]: value })).body.errors)).toEqual([name]);
  });
});

test('every list takes each sort and filter that it documents, and a search', async () => {
  const { clientCompanyId } = await addProposal(agency);
  const role = await addRole(agency, { clientCompanyId });
  await addCandidate(agency);
  const lists = Object.entries(agency.document.paths).filter(
    ([, { get }]) => get?.responses[200]?.headers,
  );
  expect(lists.length).toBeGreaterThanOrEqual(9);

  for (const [template, { get }] of lists) {
    const path = template.replace('job-roles/{id}', `job-roles/${role.id}`);
    const about = (name) => get.parameters.find((parameter) => parameter.name === name).description;
    for (const field of about('sort').slice('By: '.length, -1).split(', ')) {
      await agency.staff.list(path, {}, { sort: [field, 'DESC'], range: [0, 0] });
    }
    for (const [, name, expects] of about('filter').matchAll(/`(\w+)` \(([^)]+)\)/g)) {
      const value =
        {
          'a whole number': 1,
          'true or false': true,
          'a date': '2027-03-01',
          'two dates such as 2027-03-01/2027-03-31': '2027-03-01/2027-03-31',
          'an Australian town, suburb or state': 'Geelong',
          'a time in UTC': '2027-03-01T00:00:00.000Z',
        }[expects.replace(/ (of kilometres|or anyone).*/, '')] ?? expects.split(/,? /)[2];
      await agency.staff.list(path, { [name]: [value, null] }, { range: [0, 0] });
    }
    expect(await agency.staff.list(path, { q: 'zzqqzz' })).toEqual([]);
  }
});

describe('search', () => {
  const names = async (q) =>
    (await agency.staff.list('/api/leads', { q })).map(({ fullName }) => fullName);

  beforeAll(async () => {
    await addLead(agency, { fullName: 'José O’Brien', phone: '0491 570 156' });
    await addLead(agency, { fullName: 'Ann Smith', notes: 'Wants 100% remote_work' });
    await addLead(agency, { fullName: 'Al Jones', phone: '+61 (0)3 5550 1234' });
    await addLead(agency, { fullName: 'Al Jnes' });
  });

  test.each([
    ["jose o'brien", ['José O’Brien']],
    ['+61491570156', ['José O’Brien']],
    ['570 156', ['José O’Brien']],
    ['(03) 5550-1234', ['Al Jones']],
    ['smth', ['Ann Smith']],
    ['ansh', []],
    ['jnes', ['Al Jnes']],
    ['%', ['Ann Smith']],
    ['_', ['Ann Smith']],
    ['\\', []],
  ])('%s finds %j', async (q, expected) => {
    expect(await names(q)).toEqual(expected);
  });

  test('a filter that hides the exact hit does not bring out near ones', async () => {
    await addLead(agency, { fullName: 'Bo Jones', status: 'booked' });
    expect(await agency.staff.list('/api/leads', { q: 'jnes', status: 'booked' })).toEqual([]);
  });

  test('finds roles by their client, and candidates by a skill', async () => {
    const role = await addRole(agency, {
      clientCompanyId: (await addClient(agency, { companyName: 'Kestrel' })).id,
    });
    const candidate = await addCandidate(agency, { skills: ['simPRO'] });
    expect(await agency.staff.list('/api/admin/job-roles', { q: 'kestrel' })).toEqual([role]);
    expect(await agency.staff.list('/api/admin/candidates', { q: 'SIMPRO' })).toEqual([candidate]);
  });

  test('refuses more than 200 characters', async () => {
    expect((await page({ filter: JSON.stringify({ q: 'x'.repeat(201) }) })).body.message).toContain(
      '200',
    );
  });
});
