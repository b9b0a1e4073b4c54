import { useAgency } from '../support/agency.js';
import { CONVERSATIONS, write } from '../support/conversations.js';
import { addAdvert, addSearch, applicant, apply } from '../support/hiring.js';
import { addCandidate, addLead, created, enquiry, leadsOf } from '../support/records.js';
import { formOf } from '../support/resumes.js';

const agency = useAgency();
const [LEADS, CLIENTS, CANDIDATES] = [
  '/api/leads',
  '/api/admin/client-companies',
  '/api/admin/candidates',
];

const names = async (path, q) =>
  (await agency.staff.list(path, { q })).map(({ fullName }) => fullName);
const searchAll = async (q, caller = agency.staff) =>
  (await caller.get(`/api/admin/search?${new URLSearchParams({ q })}`)).body;

/** Each passage as `Label: some [marked] words`. */
const shown = ({ passages = [] }) =>
  passages.map(({ label, text, marks }) => {
    const marked = marks.reduceRight(
      (all, { start, end }) => `${all.slice(0, start)}[${all.slice(start, end)}]${all.slice(end)}`,
      text,
    );
    return `${label}: ${marked}`;
  });
const passages = async (path, q, caller = agency.staff) =>
  (await caller.list(path, { q })).map(shown);

async function addResume(candidate, text) {
  const resume = await created(
    agency.staff.post(`${CANDIDATES}/${candidate.id}/resumes`, formOf({}, text)),
  );
  await agency.readResumes();
  return resume;
}

describe('several words', () => {
  beforeAll(async () => {
    for (const fields of [
      { fullName: 'Nadia Louise Perrin', location: 'Geelong VIC', skills: ['Solar sales'] },
      { fullName: 'Fred Smith', location: 'Preston VIC', phone: '0491 570 156', skills: ['Solar'] },
      { fullName: 'Al Smith-Jones', phone: '(03) 5550 1234', experience: 'Grade 2 -3 welder' },
      { fullName: 'Ida Preston' },
      { fullName: 'Bo Yeo', location: 'Preston VIC' },
    ])
      await addCandidate(agency, fields);
  });

  test.each([
    ['Nadia Perrin', ['Nadia Louise Perrin']],
    ['Smith Fred', ['Fred Smith']],
    ['Smith, Fred', ['Fred Smith']],
    ['solar Geelong', ['Nadia Louise Perrin']],
    ['solar Gelong', ['Nadia Louise Perrin']],
    ['smth frd', ['Fred Smith']],
    ['fredsmith', ['Fred Smith']],
    ['"Nadia Perrin"', []],
    ['“louise perrin” solar', ['Nadia Louise Perrin']],
    ['solar "fred sm', ['Fred Smith']],
    ['solar -geelong', ['Fred Smith']],
    ['-smith -"nadia louise" -yeo', ['Ida Preston']],
    ['smith-jones', ['Al Smith-Jones']],
    ['smith - jones', ['Al Smith-Jones']],
    ['grade 2 -3', ['Al Smith-Jones']],
    ['smith al', ['Al Smith-Jones']],
    ['smith +61 491 570 156', ['Fred Smith']],
    ['03 5550-1234 smith', ['Al Smith-Jones']],
    ['5550 -1234', ['Al Smith-Jones']],
    ['smth 0491 570 156', ['Fred Smith']],
    ['smith -0491 570 156', ['Al Smith-Jones']],
    ['preston', ['Ida Preston', 'Bo Yeo', 'Fred Smith']],
    ['"', []],
  ])('%s finds %j', async (q, found) => {
    expect(await names(CANDIDATES, q)).toEqual(found);
  });

  test('the search of all kinds and an export find the same', async () => {
    const q = 'solar Geelong';
    expect(await searchAll(q)).toMatchObject([{ type: 'candidate', total: 1 }]);
    const filter = new URLSearchParams({ filter: JSON.stringify({ q }) });
    const { body } = await agency.staff.get(`${CANDIDATES}/export?${filter}`);
    expect(body.trim().split('\n')).toEqual([expect.any(String), expect.stringContaining('Nadia')]);
  });

  test('as many words as fit are searched', async () => {
    const q = Array.from({ length: 50 }, (_, at) => (at % 2 ? 'a' : `w${at}x`)).join(' ');
    expect(await searchAll(q)).toEqual([]);
  });
});

test('a lead is found by its form’s message, an older note, a call and its mail, showing where', async () => {
  const form = enquiry({
    message: 'We fit <b>awnings</b> in Ocean Grove.',
    experience: 'Canvas sewing',
  });
  await agency.stranger.post('/api/contact', form);
  const [lead] = await leadsOf(agency, form.email);
  const about = { type: 'lead', id: lead.id };
  await agency.staff.post('/api/admin/calls', {
    about,
    outcome: 'spoke',
    note: 'Office is (03) 5550 7788. Needs HR.',
  });
  for (const body of ['Café owner’s nephew\nis leaving.', 'Ring on Friday.'])
    await agency.staff.post(`${LEADS}/${lead.id}/notes`, { body });
  await write(agency.staff, 'lead', lead, {
    subject: 'Terms',
    text: 'The guarantee covers marquees.',
  });

  for (const [q, ...found] of [
    ['awnings', 'Form message: We fit <b>[awnings]</b> in Ocean Grove.'],
    ["cafe owner's", 'Note: [Café owner’s] nephew is leaving.'],
    ['citizen friday', 'Note: Ring on [Friday].'],
    [
      'nephew grove',
      'Note: Café owner’s [nephew] is leaving.',
      'Form message: …fit <b>awnings</b> in Ocean [Grove].',
    ],
    ['+61355507788', 'Call: Office is [(03) 5550 7788]. Needs HR.'],
    ['sunward hr', 'Call: …is (03) 5550 7788. Needs [HR].'],
    ['canvas', 'Form answer: [Canvas] sewing'],
    ['marquees', 'Email message: The guarantee covers [marquees].'],
  ])
    expect([q, await passages(LEADS, q)]).toEqual([q, [found]]);
  expect(await names(LEADS, 'citizen -nephew')).toEqual([]);
  expect(await passages(LEADS, 'sunward citizen')).toEqual([[]]);
  expect(await passages(CONVERSATIONS, 'marquees terms')).toEqual([
    ['Email message: The guarantee covers [marquees].', 'Email message: [Terms]'],
  ]);
});

test('a candidate is found by a screening note, a client’s note and a resume, beside their fields', async () => {
  const answers = applicant({ fullName: 'Uma Rao', experience: 'Drove a telehandler.' });
  await apply(agency, await addAdvert(agency), answers);
  const [{ id, candidateId }] = await agency.staff.list('/api/admin/applications', {
    q: 'uma rao',
  });
  for (const body of ['Has a dogman ticket.', 'Second call done.'])
    await agency.staff.post(`/api/admin/applications/${id}/notes`, { body });
  const screened = [['Screening note: Has a [dogman] ticket.']];
  expect(await passages(CANDIDATES, 'rao dogman')).toEqual(screened);
  expect(await passages('/api/admin/applications', 'rao dogman')).toEqual(screened);
  expect(await agency.staff.list('/api/admin/job-roles', { q: 'telehandler' })).toEqual([]);

  const resume = await addResume(
    { id: candidateId },
    'Uma Rao\nCoded in C#.\nRan a quarry\nweighbridge. 0491 570 737',
  );
  expect(await passages(CANDIDATES, 'geelong "quarry weighbridge"')).toEqual([
    [expect.stringMatching(/^Resume: .*Ran a \[quarry weighbridge\]\./)],
  ]);
  for (const q of ['rao c#', '+61491570737'])
    expect(await names(CANDIDATES, q)).toEqual(['Uma Rao']);
  expect(await names(CANDIDATES, 'rao c++')).toEqual([]);
  // As one stored by an earlier release is, until it has been read again.
  await agency.db.query('UPDATE resumes SET text = NULL WHERE id = $1', [resume.id]);
  expect(await passages(CANDIDATES, 'weighbridge')).toEqual([
    [expect.stringContaining('quarry [weighbridge]')],
  ]);

  const { portal, path } = await addSearch(agency);
  await portal.post(`${path}/notes`, { content: 'Seemed unflappable.' });
  expect(await passages(CANDIDATES, 'unflappable')).toEqual([
    ['Client’s note: Seemed [unflappable].'],
  ]);
});

test('what a merge set aside still finds the record, until the person is erased', async () => {
  const kept = await addLead(agency, { fullName: 'Ivy Marsh', phone: '0491 571 266' });
  const other = await addLead(agency, {
    fullName: 'Ivy Quillon',
    email: 'ivy@oldfirm.example',
    phone: '04 9157 1491',
  });
  await agency.staff.post(`${LEADS}/${kept.id}/merge`, { otherId: other.id });
  await addLead(agency, { fullName: 'Kit Byrne', notes: 'Referred by ivy@oldfirm.example' });
  const queries = ['ivy@oldfirm.example', 'marsh quillon', '+61 491 571 491'];
  for (const q of queries)
    expect(await passages(LEADS, q)).toContainEqual([
      expect.stringMatching(/^Set aside by a merge: .*\[/),
    ]);

  await agency.staff.delete(`${LEADS}/${kept.id}/personal-data`);
  for (const q of queries) expect(await searchAll(q)).toEqual([]);
});

test('the search of all kinds puts a person before a mention of them, and says what it does not show', async () => {
  const lead = await addLead(agency, { notes: 'Asked after Wren Tolliver.' });
  await agency.staff.post(`${LEADS}/${lead.id}/notes`, { body: 'No news.' });
  await addCandidate(agency, { fullName: 'Wren Tolliver', email: 'wt@numbat.example' });
  const found = async (q) =>
    (await searchAll(q)).map(({ type, hits }) => [type, ...shown(hits[0])]);
  expect(await found('wren tolliver')).toEqual([
    ['candidate'],
    ['lead', 'Note: Asked after [Wren Tolliver].'],
  ]);
  expect(await found('numbat')).toEqual([['candidate', 'Email: wt@[numbat].example']]);
});

test('nobody finds a record through history or mail that they may not open', async () => {
  const { caller: books } = await agency.addStaff('Bea', 'Books', 'bookkeeper');
  const { client, portal } = await addSearch(agency);
  await portal.post('/api/portal/help', { message: 'The wallaby page is blank.' });
  const { conversationId } = await write(agency.staff, 'client', client, {
    text: 'About the potoroo.',
  });
  const ids = async (q, caller) => (await caller.list(CLIENTS, { q })).map(({ id }) => id);
  expect(await ids('potoroo', books)).toEqual([client.id]);
  await agency.db.query(`UPDATE conversations SET topic = 'lead' WHERE id = $1`, [conversationId]);

  for (const word of ['wallaby', 'potoroo']) {
    expect(await ids(word, agency.staff)).toEqual([client.id]);
    expect(await searchAll(word, books)).toEqual([]);
    expect(await ids(`${client.email} ${word}`, books)).toEqual([]);
    // Nor can they tell by what a minus leaves out.
    expect(await ids(`${client.email} -${word}`, books)).toEqual([client.id]);
  }
});

test('Activity, Alerts and the Outbox take several words, and an entry is found as it reads', async () => {
  const form = enquiry({ fullName: 'Otto Kowalczyk', email: 'otto@bilby.example' });
  await agency.stranger.post('/api/contact', form);
  await agency.deliverMail();
  const count = async (path, q) => (await agency.staff.list(path, { q })).length;
  for (const path of ['/api/alerts', '/api/admin/outbox', '/api/admin/activity']) {
    const whole = await count(path, 'otto kowalczyk');
    expect(whole).toBeGreaterThan(0);
    for (const q of ['kowalczyk otto', 'kowlczyk']) expect(await count(path, q)).toBe(whole);
  }
  expect(await count('/api/admin/activity', 'bilby emailed')).toBe(1);
  expect(await count('/api/admin/activity', 'bilby wrote')).toBe(0);
});

test('an import’s entries are found by the file, who imported it and whom they are about', async () => {
  const { caller } = await agency.addStaff('Ines', 'Galloway');
  const file = formOf({}, 'Name,Email\nPaz Echidna,paz@example.com', 'expo-stand.csv');
  await caller.post(`${LEADS}/import`, file);
  for (const q of ['echidna', 'echidna expo-stand', 'galloway echidna', 'gallway echidna'])
    expect(await agency.staff.list('/api/admin/activity', { q })).toMatchObject([
      { kind: 'imported' },
    ]);
});
