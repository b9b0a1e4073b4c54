import pg from 'pg';
import { OWNER, useAgency } from '../support/agency.js';
import { setBusiness } from '../support/billing.js';
import { addSearch } from '../support/hiring.js';
import {
  addCandidate,
  addClient,
  addLead,
  addProposal,
  addRole,
  created,
  enquiry,
  everyTable,
  leadsOf,
} from '../support/records.js';
import { formOf } from '../support/resumes.js';

const agency = useAgency();
const CLIENTS = '/api/admin/client-companies';

const pathOf = ({ id }) => `/api/leads/${id}/personal-data`;
const read = async (path) => (await agency.staff.get(path)).body;
const erase = (lead, choices, query = '') =>
  agency.staff.send('DELETE', pathOf(lead) + query, choices);
const everything = async () => JSON.stringify(await everyTable(agency.db));
const convert = async ({ id }) =>
  (await agency.staff.post(`/api/leads/${id}/convert-to-client`)).body.clientCompany;

/** Runs an action while another transaction holds a lock, and `meanwhile` once the action waits for it. */
async function whileLocked(sql, action, meanwhile) {
  const other = new pg.Client(agency.database.url);
  await other.connect();
  try {
    await other.query(`BEGIN; ${sql}`);
    const result = action();
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    while ((await agency.db.query(waiting)).length === 0);
    await meanwhile(other);
    await other.query('COMMIT');
    return await result;
  } finally {
    await other.end();
  }
}

test('address and phone go everywhere, and staff choose where the name goes', async () => {
  const { staff, stranger } = agency;
  const lead = await addLead(agency, {
    fullName: 'Wren O’Hallow',
    email: 'wren@example.com',
    phone: '0491 570 313',
  });
  const words = "Ask Wren O'Hallow, WREN@example.com, +61 491 570 313";
  const role = await addRole(agency, {
    clientCompanyId: (await addClient(agency)).id,
    description: words,
  });
  const noted = await addLead(agency, { fullName: 'Ben Noted', notes: words });
  const namesake = await addLead(agency, { fullName: 'Wren O’Hallow' });
  const alert = await created(staff.post('/api/alerts', { message: words, alertType: 'manual' }));
  const proposal = await addProposal(agency);
  await stranger.post(`/api/proposals/${proposal.token}/decline`, { reason: words });
  const form = enquiry({ fullName: 'Fay Form', message: words });
  await stranger.post('/api/contact', form);
  const [writer] = await leadsOf(agency, form.email);

  const review = await read(`${pathOf(lead)}/review`);
  const mentioning = [
    `job_role:${role.id}`,
    `lead:${noted.id}`,
    `alerts:${alert.id}`,
    `proposal:${proposal.id}`,
    `lead:${writer.id}`,
  ];
  const keys = review.nameMentions.map(({ key }) => key);
  expect(keys).toEqual(expect.arrayContaining([...mentioning, `lead:${namesake.id}`]));
  expect(keys).not.toContain(`lead:${lead.id}`);
  expect(review.nameMentions).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ title: 'Lead Ben Noted', excerpts: [words], isSuggested: false }),
      expect.objectContaining({ key: `lead:${namesake.id}`, isNamesake: true }),
    ]),
  );
  expect(review.contactErasedFrom).toContain('Role Solar Consultant');
  expect(review.nameMentions.find(({ key }) => key === `lead:${writer.id}`).excerpts).toEqual([
    words,
  ]);

  const eraseNameIn = keys.filter((key) => key !== `lead:${namesake.id}`);
  expect((await erase(lead, { eraseNameIn, keepNameIn: [`lead:${noted.id}`] })).status).toBe(200);
  expect(await everything()).not.toMatch(/wren@|570 ?313/i);
  expect((await read(`/api/admin/job-roles/${role.id}`)).description).toBe(
    'Ask [erased], [erased], [erased]',
  );
  expect((await read(`/api/leads/${noted.id}`)).notes).toBe(
    "Ask Wren O'Hallow, [erased], [erased]",
  );
  const left = (await read(`${pathOf(namesake)}/review`)).nameMentions;
  expect(left.map(({ key }) => key)).toEqual([`lead:${noted.id}`]);
  const tables = await everyTable(agency.db);
  expect(tables.mail_messages.filter((row) => /Ask Wren/.test(row))).toEqual([]);
});

test('the download has the notes on their client’s page, which the erasure then blanks', async () => {
  const lead = await addLead(agency, { fullName: 'Cora Lindqvist' });
  const client = await convert(lead);
  const notes = ['Cora Lindqvist prefers mornings.\nShe is away in May.', 'Invoices go by post.'];
  for (const body of notes) await agency.staff.post(`${CLIENTS}/${client.id}/notes`, { body });
  await addLead(agency, { fullName: 'Someone Else', notes: 'In debt. Knows Cora Lindqvist.' });

  const texts = (await read(pathOf(lead))).mentions.map(({ text }) => text);
  expect(texts).toContain(notes[0]);
  expect(texts.join()).not.toMatch(/by post|In debt/);
  expect((await read(`${pathOf(lead)}/review`)).nameMentions).toMatchObject([
    { key: `lead:${lead.id + 1}`, isSuggested: false },
    { key: `client:${client.id}`, isSuggested: true },
  ]);
  await erase(lead);
  expect(await everything()).toContain('[erased] prefers mornings');
  expect(await leadsOf(agency, 'Cora Lindqvist')).toMatchObject([{ fullName: 'Someone Else' }]);
});

test('Nina, who now has Walter’s inbox, keeps her name, phone and records', async () => {
  const email = 'office@example.com';
  const walter = await addLead(agency, {
    fullName: 'Walter Ames',
    email,
    phone: '0491 571 266',
    companyName: 'Ames Roofing',
  });
  const client = await convert(walter);
  const nina = { contactName: 'Nina Park', phone: '0491 571 491' };
  const notes = 'Nina Park (0491 571 491) took over from Walter Ames (0491 571 266)';
  await agency.staff.put(`${CLIENTS}/${client.id}`, { ...nina, notes });
  const candidate = await addCandidate(agency, { fullName: 'Nina Park', email, phone: nina.phone });
  const proposal = await addProposal(agency, { clientCompanyId: client.id });

  expect((await read(`${pathOf(walter)}/review`)).sharedWith).toEqual(['Nina Park']);
  expect((await read(pathOf(walter))).clientContacts).toEqual([
    { companyName: 'Ames Roofing', email },
  ]);
  expect((await erase(walter)).body).toMatchObject({ candidates: 0, unsignedProposals: 0 });
  expect(await read(`${CLIENTS}/${client.id}`)).toMatchObject({
    ...nina,
    notes: 'Nina Park (0491 571 491) took over from [erased] ([erased])',
  });
  expect(await read(`/api/admin/candidates/${candidate.id}`)).toMatchObject({
    fullName: 'Nina Park',
    phone: nina.phone,
    email: null,
  });
  expect((await read(`/api/proposals/${proposal.id}`)).document.contactPerson).toBe('Nina Park');
  expect(await everything()).not.toMatch(/Walter|office@|571 ?266/);
});

test('what a merge set aside is still theirs, through a second merge and without its history', async () => {
  const [first, second, last] = [
    await addLead(agency, {
      fullName: 'Ula Maiden',
      email: 'ula.old@example.com',
      phone: '03 5550 7777',
    }),
    await addLead(agency, { fullName: 'Ula Married', phone: '0491 572 549' }),
    await addLead(agency, { fullName: 'Ula Married', phone: '0491 572 665' }),
  ];
  await agency.staff.post(`/api/leads/${second.id}/merge`, { otherId: first.id });
  await agency.staff.post(`/api/leads/${last.id}/merge`, { otherId: second.id });
  await agency.db.query(`DELETE FROM activity WHERE kind = 'merged'`);
  const { id } = await addLead(agency, {
    notes: 'ula.old@example.com, 5550 7777, not 02 5550 7777',
  });

  expect((await read(pathOf(last))).formerIdentities).toContainEqual({
    kind: 'name',
    value: 'Ula Maiden',
  });
  await erase(last);
  expect((await read(`/api/leads/${id}`)).notes).toBe('[erased], [erased], not 02 5550 7777');
  expect(await everything()).not.toContain('Maiden');
});

test('a lead is found from their candidate record by an address that a merge set aside', async () => {
  const person = { fullName: 'Ivo Twice', email: 'ivo.home@example.com' };
  const old = await addLead(agency, person);
  const kept = await addLead(agency, { fullName: person.fullName });
  await agency.staff.post(`/api/leads/${kept.id}/merge`, { otherId: old.id });
  const { id } = await addCandidate(agency, person);

  const { body } = await agency.staff.delete(`/api/admin/candidates/${id}/personal-data`);
  expect(body).toMatchObject({ leads: 1, candidates: 1 });
  expect(await everything()).not.toContain(kept.email);
});

test('a set-aside address that went with someone else does not match every erased word', async () => {
  const email = 'desk@example.com';
  const old = await addLead(agency, { fullName: 'Pia Stays', email });
  const pia = await addLead(agency, { fullName: 'Pia Stays' });
  await agency.staff.post(`/api/leads/${pia.id}/merge`, { otherId: old.id });
  await addLead(agency, { notes: `Owes money, says ${email}` });
  await erase(await addLead(agency, { fullName: 'Gus Goes', email }));

  expect(await read(pathOf(pia))).toMatchObject({ about: 'Pia Stays', mentions: [] });
});

test('a short name at their client matches neither a relative nor a colleague', async () => {
  const email = 'family@example.com';
  const lead = await addLead(agency, { fullName: 'Martin Oakes', email, companyName: 'Oak Co' });
  const { id } = await convert(lead);
  const notes = 'Martin Zhou does the accounts';
  await agency.staff.put(`${CLIENTS}/${id}`, { contactName: 'Martin', notes });
  await addClient(agency, { contactName: 'M Oakes', email });
  await addCandidate(agency, { fullName: 'Mia Oakes', email });

  expect((await read(`${pathOf(lead)}/review`)).sharedWith).toEqual(['Mia Oakes']);
  expect((await erase(lead)).body).toMatchObject({ leads: 1, candidates: 0 });
  expect(await read(`${CLIENTS}/${id}`)).toMatchObject({ contactName: '[erased]', notes });
});

test('the download leaves out the link in a colleague’s mail that names them', async () => {
  const lead = await addLead(agency, { fullName: 'Lee Leaver' });
  const { id } = await convert(lead);
  await agency.staff.put(`${CLIENTS}/${id}`, {
    contactName: 'Sue Signer',
    email: 'sue@example.com',
  });
  const proposal = await addProposal(agency, {
    clientCompanyId: id,
    roleTitle: 'Cover for Lee Leaver',
  });
  await agency.staff.post(`/api/admin/proposals/${proposal.id}/send-email`);

  const held = await read(pathOf(lead));
  expect(held.mentions).toContainEqual(expect.objectContaining({ in: 'email' }));
  expect(JSON.stringify(held)).not.toContain(proposal.token);
});

test('another candidate’s resume is no longer found by a referee’s details', async () => {
  const lead = await addLead(agency, {
    fullName: 'Rex Feree',
    email: 'rex@example.net',
    phone: '0491 573 770',
  });
  const { id } = await addCandidate(agency, { fullName: 'Tia Holder' });
  const text =
    'Tia Holder\nCommercial solar sales\nReferees\nRex Feree, rex@example.net, 0491 573 770';
  await created(agency.staff.post(`/api/admin/candidates/${id}/resumes`, formOf({}, text)));
  await agency.readResumes();
  const counts = () =>
    Promise.all(
      ['rex@example.net', '0491 573 770', 'Rex Feree', 'commercial solar sales'].map(
        async (q) => (await agency.staff.list('/api/admin/resumes', { q })).length,
      ),
    );
  expect(await counts()).toEqual([1, 1, 1, 1]);

  expect((await read(`${pathOf(lead)}/review`)).resumesOfOthers).toEqual(['Candidate Tia Holder']);
  await erase(lead, { eraseNameIn: [`candidate:${id}`] });
  expect(await counts()).toEqual([0, 0, 0, 1]);
});

test('a staff account keeps its address, and the agency its phone', async () => {
  await setBusiness(agency, { phone: '03 5550 0123' });
  const lead = await addLead(agency, {
    fullName: 'Test Test',
    email: OWNER.email,
    phone: '(03) 5550 0123',
  });
  const other = await addLead(agency, { notes: `Try ${OWNER.email} or 03 5550 0123` });
  expect((await read(`${pathOf(lead)}/review`)).agencyDetails).toEqual([
    OWNER.email,
    '(03) 5550 0123',
  ]);
  await erase(lead);
  agency.staff = await agency.signIn();
  expect((await read(`/api/leads/${other.id}`)).notes).toBe('Try [erased] or 03 5550 0123');
});

test('it reads in batches, reports progress, and catches what is written meanwhile', async () => {
  const lead = await addLead(agency, { fullName: 'Bea Large', email: 'bea@example.com' });
  await agency.db.query(`
    INSERT INTO alerts (created_at, updated_at, alert_type, message)
    SELECT now(), now(), 'manual', CASE WHEN n % 1500 = 0 THEN 'Mail bea@example.com' ELSE 'Other' END
    FROM generate_series(1, 4500) n`);
  const percent = async () => (await read('/api/admin/privacy-requests/bea')).percent;
  const { status } = await whileLocked(
    `SELECT FROM leads WHERE id = ${lead.id} FOR UPDATE`,
    () => erase(lead, undefined, '?progressId=bea'),
    async (other) => {
      expect(await percent()).toBeGreaterThan(80);
      await other.query(
        `UPDATE alerts SET message = 'Late: bea@example.com' WHERE id = (SELECT min(id) FROM alerts)`,
      );
    },
  );
  expect([status, await percent()]).toEqual([200, null]);
  expect(await agency.db.query(`SELECT FROM alerts WHERE message LIKE '%bea@%'`)).toEqual([]);
  expect(await agency.db.query(`SELECT FROM alerts WHERE message = 'Mail [erased]'`)).toHaveLength(
    3,
  );
});

test('an erasure that fails at its last step changes nothing', async () => {
  const lead = await addLead(agency, { fullName: 'Hal Whole' });
  const other = await addLead(agency, { notes: `Mail ${lead.email}` });
  await agency.db.query(
    `ALTER TABLE activity ADD CONSTRAINT refuses CHECK (event <> 'person.erased') NOT VALID`,
  );
  const { status } = await erase(lead);
  await agency.db.query('ALTER TABLE activity DROP CONSTRAINT refuses');
  expect(status).not.toBe(200);
  expect([await read(`/api/leads/${lead.id}`), await read(`/api/leads/${other.id}`)]).toEqual([
    lead,
    other,
  ]);
});

test('a candidate’s roles are locked before the candidate', async () => {
  const { role, candidate } = await addSearch(agency);
  const { status } = await whileLocked(
    `SELECT FROM job_roles WHERE id = ${role.id} FOR NO KEY UPDATE`,
    () => agency.staff.delete(`/api/admin/candidates/${candidate.id}/personal-data`),
    (other) => other.query(`SELECT FROM candidates WHERE id = ${candidate.id} FOR UPDATE NOWAIT`),
  );
  expect(status).toBe(200);
});
