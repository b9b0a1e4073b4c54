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

/** The rule, stated plainly. Returns how the query matched, and the ids in order. */
function expected(records, terms) {
  const wanted = terms.filter(({ minus }) => !minus);
  const phrase = { text: wanted.map(({ text }) => text).join(' ') };
  const isPlain = terms.every(({ minus, quotes }) => !minus && !quotes);

  const inFields = ({ fields }, { text, quotes }, maySkip = false) => {
    const skips = maySkip && !quotes ? Math.floor(text.length / 3) : 0;
    return fields.some((field) => fewestSkips(fold(text), fold(field)) <= skips);
  };
  const inNotes = ({ notes }, { text }) =>
    notes.map(fold).some((note) => {
      const isShort = /^[a-z]{1,2}$/.test(fold(text));
      return (isShort ? note.split(/[^a-z]/) : note).includes(fold(text));
    });
  const has = (record, term, maySkip) => inFields(record, term, maySkip) || inNotes(record, term);
  const inOrder = (found, tests) =>
    [...new Set([...tests.flatMap((test) => found.filter(test)), ...found])].map(({ id }) => id);

  const allowed = records.filter((one) => !terms.some((term) => term.minus && has(one, term)));
  const exact = allowed.filter((one) => wanted.every((term) => has(one, term)));
  if (exact.length > 0) {
    const ids = inOrder(exact, [
      (one) => inFields(one, phrase),
      (one) => inNotes(one, phrase),
      (one) => wanted.every((term) => inFields(one, term)),
    ]);
    return { kind: 'substring', ids };
  }
  const hasPhrase = (one) => wanted.length > 1 && inFields(one, phrase, isPlain);
  const near = allowed.filter(
    (one) => wanted.every((term) => has(one, term, true)) || hasPhrase(one),
  );
  return { kind: near.length > 0 ? 'skipping' : 'none', ids: inOrder(near, [hasPhrase]) };
}

test('the database finds what a plain statement of the rule finds, in the same order', async () => {
  // Few letters, so that near misses are common, and none that is in the leads' addresses.
  const letters = [...'bBnñrRuüÜ', "'", '’', '%', '_', '\\'];
  const textOf = (units, maxLength) =>
    fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength, size: 'max' });
  const field = textOf([...letters, ...'bnru', 'b n', 'r u'], 12);
  const plain = fc.stringMatching(/^[bnru]{3,5}[bnru_][bnru]{3,5}$/);
  const records = [];
  for (const [index, [fullName, companyName, older, latest]] of fc
    .sample(fc.tuple(field, plain, field, field), { seed: 6, numRuns: 50 })
    .entries()) {
    const email = `${index}@example.com`;
    const { id } = await addLead(agency, { fullName, companyName, notes: older, email });
    await agency.staff.post(`/api/leads/${id}/notes`, { body: latest });
    records.push({ id, fields: [fullName, companyName, latest], notes: [older, latest] });
  }

  const minus = fc.constantFrom('', '', '', '', '-');
  const word = fc.record({ minus, text: fc.oneof(textOf(letters, 4), textOf([...'bnru'], 5)) });
  const quoted = fc.record({
    minus,
    text: textOf([...'bnru', 'b n'], 3),
    quotes: fc.constantFrom('""', '“”'),
  });
  // What a record has, less some characters, as chance alone seldom comes that near a long text.
  const nearMiss = fc
    .tuple(
      fc.constantFrom(...records.flatMap(({ fields }) => fields)),
      fc.array(fc.nat(12), { maxLength: 3 }),
    )
    .map(([text, gaps]) =>
      Array.from(text)
        .filter((_, at) => !gaps.includes(at))
        .join(''),
    )
    .map((text) =>
      text
        .split(' ')
        .filter(Boolean)
        .map((one) => ({ minus: '', text: one })),
    )
    .filter((terms) => terms.length > 0);
  const lettersOnly = nearMiss.map(([{ text }]) => [
    {
      minus: '',
      text:
        fold(text)
          .replace(/[^a-z]/g, '')
          .slice(0, 8) || 'b',
    },
  ]);
  const query = fc.oneof(
    { weight: 1, arbitrary: lettersOnly },
    {
      weight: 2,
      arbitrary: fc.array(fc.oneof(word, word, word, quoted), { minLength: 1, maxLength: 4 }),
    },
    { weight: 1, arbitrary: nearMiss },
  );

  const kinds = new Set();
  await fc.assert(
    fc.asyncProperty(query, async (terms) => {
      const q = terms
        .map(({ minus, text, quotes = '' }) => minus + quotes.charAt(0) + text + quotes.charAt(1))
        .join(' ');
      const { kind, ids } = expected(records, terms);
      const found = await agency.staff.list('/api/leads', { q }, { sort: ['id', 'ASC'] });
      expect({ q, ids: found.map(({ id }) => id) }).toEqual({ q, ids });
      kinds.add(`${kind} ${terms.length > 1 ? 'words' : 'word'}`);
    }),
    { seed: Number(process.env.FUZZ_SEED ?? 7), numRuns: Number(process.env.FUZZ_RUNS ?? 250) },
  );
  expect(kinds.size).toBe(6);
});

test('a phrase is found with its three skips anywhere, though only the piece with its space is whole', async () => {
  const names = ['Pxriyxa Kely', 'Prxixya Kl-y', 'Pxrxiyxa Kly'];
  const leads = [];
  for (const fullName of [...names, 'Pxriyxa Kelly'])
    leads.push(await addLead(agency, { fullName }));
  const found = await agency.staff.list('/api/leads', {
    q: 'priya kly',
    id: leads.map(({ id }) => id),
  });
  expect(found.map(({ fullName }) => fullName).sort()).toEqual(names.sort());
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
    ['/api/admin/client-companies', client, 'contactName email notes phone location companyName'],
    [
      '/api/admin/candidates',
      await addCandidate(agency),
      'fullName email skills experience phone location',
    ],
    ['/api/admin/job-roles', role, 'title description location'],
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
