import fc from 'fast-check';
import { useAgency } from '../support/agency.js';
import { addCandidate, addClient, addLead, addProposal, addRole } from '../support/records.js';

const agency = useAgency();
const searchAll = async (q) =>
  (await agency.staff.get(`/api/admin/search?q=${encodeURIComponent(q)}`)).body;

const fold = (text) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replace(/[’‘]/g, "'").toLowerCase();

/** The fewest characters that must be stepped over to read the query in the text. */
function fewestSkips(query, text) {
  const from = (next, at) => {
    if (next === query.length) return 0;
    if (at === text.length) return Infinity;
    const skip = from(next, at + 1) + (next > 0 ? 1 : 0);
    return text[at] === query[next] ? Math.min(skip, from(next + 1, at + 1)) : skip;
  };
  return from(0, 0);
}

/** The rule, stated plainly. */
function expectedIds(records, q) {
  const query = fold(q);
  const within = (skips) =>
    records.filter(({ fields }) =>
      fields.some((field) => fewestSkips(query, fold(field)) <= skips),
    );
  const exact = within(0);
  return (exact.length > 0 ? exact : within(Math.floor(query.length / 3))).map(({ id }) => id);
}

test('the database finds what a plain statement of the rule finds', async () => {
  // Few letters, so that near misses are common, and none that is in the leads' addresses.
  const unit = fc.constantFrom(...'bBnñrRuüÜ', "'", '’', '%', '_', '\\', 'b n');
  const text = (minLength, maxLength) => fc.string({ unit, minLength, maxLength, size: 'max' });
  const records = [];
  for (const [index, fields] of fc
    .sample(fc.tuple(text(1, 9), text(1, 9), text(1, 9)), { seed: 6, numRuns: 60 })
    .entries()) {
    const [fullName, companyName, notes] = fields;
    const { id } = await addLead(agency, {
      fullName,
      companyName,
      notes,
      email: `${index}@example.com`,
    });
    records.push({ id, fields });
  }

  const kinds = new Set();
  await fc.assert(
    fc.asyncProperty(text(1, 6), async (q) => {
      const expected = expectedIds(records, q);
      const found = await agency.staff.list('/api/leads', { q }, { sort: ['id', 'ASC'] });
      expect(found.map(({ id }) => id)).toEqual(expected);
      const isExact = records.some(({ fields }) =>
        fields.some((field) => fold(field).includes(fold(q))),
      );
      kinds.add(isExact ? 'substring' : expected.length > 0 ? 'skipping' : 'none');
    }),
    { seed: 7, numRuns: 250 },
  );
  expect(kinds).toEqual(new Set(['substring', 'skipping', 'none']));
});

test('a lead is found by the name of whoever is assigned', async () => {
  const { id: assignedTo } = await agency.addStaff('Zoe', 'Kowalski');
  const { id } = await addLead(agency, { assignedTo });
  for (const q of ['kowalski', 'kowlski']) {
    expect(await agency.staff.list('/api/leads', { q })).toMatchObject([{ id }]);
  }
});

test('one search covers five kinds of record, and an exact hit in one hides near ones in all', async () => {
  await addLead(agency, { companyName: 'Kestrel Security', phone: '0491 570 156' });
  const { id: clientCompanyId } = await addClient(agency, { companyName: 'Kestrel Security' });
  await addRole(agency, { clientCompanyId });
  await addCandidate(agency, { experience: 'Six years at Kestrel' });
  await addProposal(agency, { clientCompanyId });
  const types = async (q) => (await searchAll(q)).map(({ type }) => type);

  expect(await types('KESTREL')).toEqual(['lead', 'client', 'job_role', 'candidate', 'proposal']);
  expect(await types('kstrel')).toHaveLength(5);
  expect(await types('+61491570156')).toEqual(['lead']);
  const { id } = await addCandidate(agency, { fullName: 'Al Kstrel' });
  expect(await searchAll('kstrel')).toEqual([
    { type: 'candidate', total: 1, hits: [{ id, title: 'Al Kstrel', detail: '' }] },
  ]);
});

test('each searched field is found once it has been edited, and a role by its client’s new name', async () => {
  const client = await addClient(agency);
  const role = await addRole(agency, { clientCompanyId: client.id });
  const lists = [
    ['/api/leads', await addLead(agency), 'fullName email companyName notes phone'],
    ['/api/admin/client-companies', client, 'contactName email notes phone companyName'],
    ['/api/admin/candidates', await addCandidate(agency), 'fullName email skills experience phone'],
    ['/api/admin/job-roles', role, 'title description'],
    [
      '/api/proposals',
      await addProposal(agency),
      'clientName contactPerson contactEmail roleTitle',
    ],
  ];
  let serial = 5_550_000;
  for (const [path, { id }, fields] of lists) {
    for (const field of fields.split(' ')) {
      const q = field === 'phone' ? `03 ${++serial}` : `zq${++serial}@example.com`;
      await agency.staff.put(`${path}/${id}`, { [field]: field === 'skills' ? [q] : q });
      expect([field, await agency.staff.list(path, { q })]).toMatchObject([field, [{ id }]]);
    }
  }
  await agency.staff.put(`/api/admin/client-companies/${client.id}`, {
    companyName: 'Wombat Works',
  });
  for (const q of ['wombat', 'wmbat'])
    expect(await agency.staff.list('/api/admin/job-roles', { q })).toMatchObject([{ id: role.id }]);
});
