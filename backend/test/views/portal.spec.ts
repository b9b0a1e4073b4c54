import { DAY, HOUR, MINUTE } from '../../src/shared/dates.js';
import { useAgency } from '../support/agency.js';
import { place, setUpBilling } from '../support/billing.js';
import { calendarOf, useCalendarService } from '../support/calendars.js';
import { addMatch, addSearch, inDays, signInToPortal } from '../support/hiring.js';
import {
  addCandidate,
  addClient,
  addProposal,
  addRole,
  atOnce,
  everyTable,
  historyOf,
  newEmail,
  tokenIn,
} from '../support/records.js';

const agency = useAgency({ ALLOW_PRIVATE_URLS: 'true' });
const calendars = useCalendarService();

const askForLink = (email) => agency.stranger.post('/api/portal/request-link', { email });
const useLink = (token, caller = agency.visitor()) => caller.post('/api/portal/sign-in', { token });
const statusOf = async (portal) => (await portal.get('/api/portal')).status;
const setAccess = ({ id, email }, isWithdrawn) =>
  agency.staff.put(`/api/admin/client-companies/${id}/portal-access`, { email, isWithdrawn });

async function mailedTokens(email) {
  await agency.deliverMail();
  return agency.mailbox.to(email).map(({ text }) => tokenIn(text));
}

async function addAgreement(clientCompanyId) {
  const proposal = await addProposal(agency, { clientCompanyId });
  await agency.stranger.post(`/api/proposals/${proposal.token}/sign`, { signerName: 'Jo Citizen' });
  return proposal;
}

const operations = (isWanted) =>
  Object.entries(agency.document.paths).flatMap(([path, item]) =>
    Object.entries(item).flatMap(([method, operation]) =>
      isWanted(operation, path) ? [[method.toUpperCase(), path]] : [],
    ),
  );

describe('signing in', () => {
  test('a link survives being opened, works once, and is stored nowhere', async () => {
    const client = await addClient(agency);
    const answers = [await askForLink(client.email.toUpperCase()), await askForLink(newEmail())];
    expect(answers[0].body).toEqual(answers[1].body);
    const [token] = await mailedTokens(client.email);
    expect(JSON.stringify(await everyTable(agency.db))).not.toContain(token);

    const page = await agency.stranger.get(`/portal?token=${token}`);
    expect([page.status, page.headers.get('cache-control'), page.headers.getSetCookie()]).toEqual([
      200,
      'no-store',
      [],
    ]);
    const uses = await atOnce(2, () => useLink(token));
    expect(uses.map(({ status }) => status).sort()).toEqual([200, 403]);
  });

  test('the form cannot flood an address, a link lasts an hour, and a session a week', async () => {
    const { email } = await addClient(agency);
    for (let round = 0; round < 5; round++) {
      await atOnce(2, () => askForLink(email));
      agency.clock.advance(2 * MINUTE);
    }
    const [first, second, ...others] = await mailedTokens(email);
    expect(others).toHaveLength(1);
    const portal = agency.visitor();
    await useLink(first, portal);
    await agency.wait(HOUR);
    expect([(await useLink(second)).status, await statusOf(portal)]).toEqual([403, 200]);
    await agency.wait(7 * DAY);
    expect(await statusOf(portal)).toBe(401);
  });

  test('a contact of two clients gets a link for each', async () => {
    const [one, two] = [
      await addClient(agency),
      await addClient(agency, { companyName: 'Redgum' }),
    ];
    await agency.staff.post(`/api/admin/client-companies/${two.id}/contacts`, {
      fullName: 'Jo',
      email: one.email,
    });
    await askForLink(one.email);
    const names = [];
    for (const token of await mailedTokens(one.email)) {
      const portal = agency.visitor();
      await useLink(token, portal);
      names.push((await portal.get('/api/portal')).body.companyName);
    }
    expect(names.sort()).toEqual(['Redgum', 'Sunward Solar']);
  });

  test('withdrawal ends sessions and links, and restoring revives neither', async () => {
    const client = await addClient(agency);
    const portal = await signInToPortal(agency, client);
    await askForLink(client.email);
    const token = (await mailedTokens(client.email)).at(-1);
    await setAccess(client, true);
    await setAccess(client, false);
    expect([await statusOf(portal), (await useLink(token)).status]).toEqual([401, 403]);
  });

  test.each([
    ['is made inactive', { status: 'inactive' }],
    ['has a new contact', { email: newEmail() }],
  ])('a session ends when the client %s', async (_, changes) => {
    const client = await addClient(agency);
    const portal = await signInToPortal(agency, client);
    await agency.staff.put(`/api/admin/client-companies/${client.id}`, changes);
    expect(await statusOf(portal)).toBe(401);
  });

  test('signing out ends the session on the server', async () => {
    const portal = await signInToPortal(agency, await addClient(agency));
    const copy = portal.with({});
    await portal.post('/api/portal/sign-out');
    expect(await statusOf(copy)).toBe(401);
  });
});

describe('who gets nothing', () => {
  test('every portal route, as a second client, a withdrawn contact, a stranger and staff', async () => {
    const { client, role, match, candidate, portal } = await addSearch(agency);
    const agreement = await addAgreement(client.id);
    const colleague = { id: client.id, email: newEmail(), fullName: 'Lee Gone' };
    await agency.staff.post(`/api/admin/client-companies/${client.id}/contacts`, colleague);
    const withdrawn = await signInToPortal(agency, colleague);
    await setAccess(colleague, true);
    const second = await signInToPortal(agency, await addClient(agency, { companyName: 'Redgum' }));

    await setUpBilling(agency);
    const filled = await addRole(agency, { clientCompanyId: client.id });
    const { invoiceId } = await place(agency, filled, inDays(agency, -1).slice(0, 10), {
      feeCents: 100_00,
    });

    const ids = {
      roles: role.id,
      matches: match.id,
      agreements: agreement.id,
      invoices: invoiceId,
    };
    const startsAt = inDays(agency, 2);
    const BODY = {
      content: 'Note',
      message: 'Help',
      times: [startsAt],
      startsAt,
      verdict: 'yes',
      salary: 80_000,
      startDate: startsAt.slice(0, 10),
      title: 'Scheduler',
      address: calendars.publish(calendarOf()).address,
    };
    const routes = operations((operation) => operation['x-for-clients']);
    const tryAll = async (caller) => {
      const answers = {};
      for (const [method, path] of routes) {
        const status = path.includes('roles') ? 'paused' : 'reject';
        const body = { ...BODY, status };
        const url = path.replace('{id}', ids[path.split('/')[3]]);
        const answer = await caller.send(method, url, method === 'GET' ? undefined : body);
        if (caller !== portal)
          expect(answer.bytes.toString()).not.toMatch(
            new RegExp(`Sunward|Okafor|${candidate.email}|%PDF`),
          );
        answers[`${method} ${path}`] = answer.status;
      }
      return answers;
    };
    const each = (statusFor) =>
      Object.fromEntries(routes.map((route) => [route.join(' '), statusFor(route[1])]));

    expect(
      operations((operation, path) => path.startsWith('/api/portal') && !operation['x-public']),
    ).toEqual(routes);
    const history = await historyOf(agency, { clientCompanyId: client.id });
    for (const caller of [withdrawn, agency.stranger, agency.staff])
      expect(await tryAll(caller)).toEqual(each(() => 401));
    expect(await tryAll(second)).toEqual(each((path) => (path.includes('{id}') ? 404 : 200)));
    expect(await historyOf(agency, { clientCompanyId: client.id })).toEqual(history);
    // The same calls do work for the right person, so the refusals above were for who made them.
    // No interview is booked, so there is none to move or to judge.
    expect(await tryAll(portal)).toEqual(
      each((path) => (/\/(time|verdict)$/.test(path) ? 409 : 200)),
    );
  });

  test('every staff route, as a client', async () => {
    const { portal, client } = await addSearch(agency);
    const routes = operations((operation) => !operation['x-for-clients'] && !operation['x-public']);
    const open = [];
    for (const [method, path] of routes) {
      if ((await portal.send(method, path.replace(/\{\w+\}/g, '1'))).status !== 401)
        open.push(path);
    }
    expect([routes.length > 120, open, await statusOf(portal)]).toEqual([true, [], 200]);
    const { id } = await addProposal(agency, { clientCompanyId: client.id });
    expect((await portal.get(`/api/proposals/${id}`)).status).toBe(404);
  });

  test('a client sees no unshared candidate, closed role, unsigned proposal, staff note or salary', async () => {
    const secrets = { notes: 'Secret note', currentSalary: 61_234, expectedSalary: 72_345 };
    const { client, role, portal, path } = await addSearch(agency, secrets);
    await agency.staff.put(`/api/admin/client-companies/${client.id}`, { notes: 'Secret too' });
    const unshared = await addMatch(
      agency,
      role,
      await addCandidate(agency, { fullName: 'Secret Person' }),
    );
    await addRole(agency, { clientCompanyId: client.id, title: 'Secret role', status: 'closed' });
    const draft = await addProposal(agency, {
      clientCompanyId: client.id,
      roleTitle: 'Secret draft',
    });

    const text = (await portal.get('/api/portal')).bytes.toString();
    expect(text).toContain('Sam Okafor');
    expect(text).not.toMatch(/Secret|61234|72345/);
    expect((await portal.post(`/api/portal/matches/${unshared.id}/view`)).status).toBe(404);
    expect((await portal.get(`/api/portal/agreements/${draft.id}/pdf`)).status).toBe(404);

    const moved = await agency.staff.put(`/api/admin/job-roles/${role.id}`, {
      clientCompanyId: (await addClient(agency)).id,
    });
    expect(moved.status).toBe(409);
    await agency.staff.put(`/api/admin/job-roles/${role.id}`, { status: 'closed' });
    expect((await portal.get(`${path}/resume`)).status).toBe(404);
  });
});

test('each action is saved, alerts staff and enters the history, once', async () => {
  const { client, role, candidate, portal, path } = await addSearch(agency);
  await addAgreement(client.id);
  const before = (await historyOf(agency, { clientCompanyId: client.id })).length;
  for (const action of [
    () => portal.get(`${path}/resume`),
    () => portal.post(`${path}/notes`, { content: ' Keen ' }),
    () => portal.put(path, { status: 'hired' }),
    () => portal.put(`/api/portal/roles/${role.id}`, { status: 'paused' }),
    () => portal.post('/api/portal/help', { message: 'Call me' }),
  ])
    await atOnce(2, action);

  const { stats, roles, agreements } = (await portal.get('/api/portal')).body;
  expect(stats).toEqual({
    totalRoles: 2,
    candidatesViewed: 1,
    interviewsBooked: 0,
    hiresMade: 1,
    newCandidatesThisWeek: 1,
  });
  expect(roles[1]).toMatchObject({
    status: 'paused',
    matches: [{ status: 'hired', notes: [{ content: 'Keen', author: 'Jo Citizen' }] }],
  });
  expect(agreements).toMatchObject([{ feeCents: 3500_00, signerName: 'Jo Citizen' }]);
  expect((await portal.get(roles[1].matches[0].candidate.resumeUrl)).body).toBe(
    `The resume of ${candidate.email}`,
  );

  const history = (await historyOf(agency, { clientCompanyId: client.id })).slice(before);
  expect(history.map(({ actorType, summary }) => `${actorType}: ${summary}`)).toEqual([
    'client: Viewed Sam Okafor in the portal',
    'client: Left a note on Sam Okafor in the portal',
    'client: Moved Sam Okafor to Hired',
    'client: Changed the status from Active to Paused',
    'client: Asked for help',
  ]);
  const alerts = await agency.staff.list('/api/alerts', {
    q: client.email,
    alertType: ['client_action', 'help_requested'],
  });
  expect(
    alerts.map(({ message }) => message.replace('Jo Citizen at Sunward Solar ', '')).reverse(),
  ).toEqual([
    'left a note on Sam Okafor',
    'moved Sam Okafor to Hired for Solar Consultant',
    'paused Solar Consultant',
    'asked for help',
  ]);
});

test('a filled role cannot be resumed', async () => {
  const { role, portal } = await addSearch(agency);
  await agency.staff.put(`/api/admin/job-roles/${role.id}`, { status: 'complete' });
  expect((await portal.get('/api/portal')).body.roles[0].status).toBe('filled');
  expect((await portal.put(`/api/portal/roles/${role.id}`, { status: 'active' })).status).toBe(409);
});
