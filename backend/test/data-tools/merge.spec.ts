import { useAgency } from '../support/agency.js';
import {
  addCandidate,
  addClient,
  addLead,
  addProposal,
  enquiry,
  historyOf,
  leadsOf,
} from '../support/records.js';
import { PATHS } from '../support/spreadsheets.js';

const agency = useAgency();
const merge = (kind, kept, other, body) =>
  agency.staff.post(`${PATHS[kind]}/${kept.id}/merge`, { otherId: other.id, ...body });
const read = async (kind, { id }) => (await agency.staff.get(`${PATHS[kind]}/${id}`)).body;

async function enquire(answers) {
  const body = enquiry(answers);
  await agency.stranger.post('/api/contact', body);
  return (await leadsOf(agency, body.email))[0];
}

async function convert(lead) {
  return (await agency.staff.post(`/api/leads/${lead.id}/convert-to-client`)).body.clientCompany;
}

test('two leads become one, with the chosen fields, both histories, and what was set aside', async () => {
  const other = await enquire({ phone: '0491 570 156', hasConsentedToMarketing: true });
  const kept = await addLead(agency, {
    fullName: 'Joanne Citizen',
    phone: '03 5550 1234',
    notes: 'Ours',
  });
  const entries = [
    ...(await historyOf(agency, { leadId: other.id })),
    ...(await historyOf(agency, { leadId: kept.id })),
  ];
  expect(
    (await agency.staff.get(`/api/leads/${kept.id}/merge/${other.id}`)).body.fields,
  ).toContainEqual({ name: 'phone', label: 'Phone', kept: '03 5550 1234', other: '0491 570 156' });
  await merge('leads', kept, other, { take: ['phone'] });

  expect(await read('leads', kept)).toMatchObject({
    fullName: 'Joanne Citizen',
    email: kept.email,
    phone: '0491 570 156',
    companyName: 'Sunward Solar',
    createdAt: other.createdAt,
    awaitingReplySince: other.awaitingReplySince,
    hasConsentedToMarketing: false,
  });
  const history = await historyOf(agency, { leadId: kept.id });
  expect(history.slice(0, -1).map(({ id }) => id)).toEqual(entries.map(({ id }) => id));
  expect(history.at(-1).facts).toEqual(
    expect.arrayContaining([
      { label: 'Email', value: other.email },
      { label: 'Phone', value: '03 5550 1234' },
    ]),
  );
  expect(await agency.staff.list('/api/alerts', { leadId: kept.id })).toHaveLength(1);
  expect((await read('leads', other)).statusCode).toBe(404);
});

test('consent goes with its address, and an unsubscribe with the person', async () => {
  const [consenting, plain] = [
    await enquire({ hasConsentedToMarketing: true }),
    await addLead(agency),
  ];
  await merge('leads', plain, consenting, { take: ['email'] });
  expect(await read('leads', plain)).toMatchObject({
    email: consenting.email,
    hasConsentedToMarketing: true,
  });

  const leaver = await enquire();
  await agency.staff.post(`/api/leads/${leaver.id}/reminder`);
  await agency.deliverMail();
  await agency.stranger.post(
    `/api/unsubscribe/${
      agency.mailbox
        .to(leaver.email)
        .find(({ subject }) => /Still hiring/.test(subject))
        .text.match(/unsubscribe\/(\w+)/)[1]
    }`,
  );
  await merge('leads', plain, leaver);
  expect((await read('leads', plain)).unsubscribedAt).not.toBeNull();
});

test('two clients keep every contact, role and signed agreement, and their leads can then merge', async () => {
  const leads = [await addLead(agency), await addLead(agency)];
  const [kept, other] = [await convert(leads[0]), await convert(leads[1])];
  const { id, token } = await addProposal(agency, { clientCompanyId: other.id });
  await agency.stranger.post(`/api/proposals/${token}/sign`, { signerName: 'Jo' });
  const pdf = (await agency.stranger.get(`/api/proposals/${token}/pdf`)).bytes;
  expect((await merge('leads', ...leads)).status).toBe(409);

  await merge('clients', kept, other);
  expect(await read('clients', kept)).toMatchObject({
    activeRoles: 1,
    convertedFromLeadId: leads[0].id,
  });
  expect(await agency.staff.list('/api/proposals', { clientCompanyId: kept.id })).toMatchObject([
    { id },
  ]);
  expect((await agency.stranger.get(`/api/proposals/${token}/pdf`)).bytes.equals(pdf)).toBe(true);
  expect((await merge('leads', leads[1], leads[0])).status).toBe(200);
  expect((await read('clients', kept)).convertedFromLeadId).toBe(leads[1].id);
});

test('two candidates pool their skills, and merging each way at once leaves one', async () => {
  const pair = [
    await addCandidate(agency, { skills: ['Solar', 'CRM'] }),
    await addCandidate(agency, { skills: ['crm', 'Excel'] }),
  ];
  const answers = await Promise.all([
    merge('candidates', ...pair),
    merge('candidates', ...pair.toReversed()),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
  const left = await agency.staff.list(PATHS.candidates);
  expect(left.map(({ skills }) => skills.length)).toEqual([3]);
});

test('a merge is refused with itself, for an unknown field, and after an edit', async () => {
  const [kept, other] = [await addClient(agency), await addClient(agency)];
  await agency.staff.put(`${PATHS.clients}/${other.id}`, { phone: '03 5550 0000' });
  expect([
    (await merge('clients', kept, kept)).status,
    (await merge('clients', kept, other, { take: ['id'] })).status,
    (await merge('clients', kept, other, { otherUpdatedAt: other.updatedAt })).status,
  ]).toEqual([400, 400, 409]);
});

test('duplicates are suggested by phone and by name, likeliest first, until dismissed', async () => {
  await agency.db.query('DELETE FROM candidates');
  const add = (fullName, phone) => addCandidate(agency, { fullName, phone });
  const jose = await add('José O’Brien', '0491 570 156');
  const twin = await add("jose o'brien", '+61491570156');
  const [pat, patAgain] = [await add('Pat Lee'), await add('PAT  LEE')];
  const [kim, housemate] = [
    await add('Kim Ng', '(03) 5550 1234'),
    await add('Alex Ng', '03 5550 1234'),
  ];
  await Promise.all([add('Ana', 'n/a'), add('Bo', 'n/a')]);

  const pairs = async (path) =>
    (await agency.staff.get(`${PATHS.candidates}/${path}`)).body.map(({ first, second }) => [
      first.id,
      second.id,
    ]);
  expect(await pairs('duplicates')).toEqual([
    [jose.id, twin.id],
    [kim.id, housemate.id],
    [pat.id, patAgain.id],
  ]);
  expect(await pairs(`${twin.id}/duplicates`)).toEqual([[twin.id, jose.id]]);

  await agency.staff.post(`${PATHS.candidates}/${housemate.id}/not-duplicate`, { otherId: kim.id });
  expect([await pairs(`${kim.id}/duplicates`), (await pairs('duplicates')).length]).toEqual([
    [],
    2,
  ]);
});
