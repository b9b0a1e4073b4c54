import { TOTP } from 'otpauth';
import { MINUTE } from '../../../src/shared/dates.js';
import { TWO_STEP_FIRST } from '../../../src/shared/session.js';
import { OWNER, useAgency } from '../../support/agency.js';
import { subjectsTo } from '../../support/billing.js';
import { addProposal, created, profileStatus, tokenIn } from '../../support/records.js';

const agency = useAgency();
const RULE = '/api/admin/settings/security';
const PATH = '/api/admin/authenticator';
const PASSWORD = { currentPassword: OWNER.password };

function nextCode(secret) {
  agency.clock.advance(MINUTE);
  return new TOTP({ secret }).generate({ timestamp: agency.clock.now().getTime() });
}

async function setUp(caller) {
  const { secret } = (await caller.post(PATH, PASSWORD)).body;
  expect((await caller.post(`${PATH}/confirm`, { code: nextCode(secret) })).status).toBe(200);
  return secret;
}

const leadsStatus = async (caller) => (await caller.get('/api/leads')).status;

let early, ownSecret;

beforeAll(async () => {
  early = await agency.addStaff('Mia', 'Tran');
});

test('an admin must have it before requiring it', async () => {
  expect((await agency.staff.put(RULE, { requiresTwoStep: true })).status).toBe(409);
  ownSecret = await setUp(agency.staff);
  expect((await agency.staff.put(RULE, { requiresTwoStep: true })).body.requiresTwoStep).toBe(true);
  const team = await agency.staff.list('/api/admin/staff');
  expect(team.filter((one) => one.needsTwoStep).map(({ id }) => id)).toEqual([early.id]);
});

test('a session that was already open can only set it up', async () => {
  const allowed = [];
  for (const [path, item] of Object.entries(agency.document.paths)) {
    for (const [verb, operation] of Object.entries(item)) {
      if (!operation['x-permissions']) continue;
      const [method, url] = [verb.toUpperCase(), path.replace(/\{\w+\}/g, '1')];
      const { body } = await early.caller.send(method, url, verb === 'get' ? undefined : {});
      if (body.message !== TWO_STEP_FIRST) allowed.push(`${method} ${path}`);
    }
  }
  expect(allowed.sort()).toEqual([
    `GET ${PATH}`,
    'GET /api/admin/profile',
    `POST ${PATH}`,
    `POST ${PATH}/confirm`,
    'POST /api/admin/session/activity',
  ]);
  // This route is public, and takes a number only from staff.
  const { id } = await addProposal(agency);
  expect((await early.caller.get(`/api/proposals/${id}`)).status).toBe(404);

  await setUp(early.caller);
  expect(await leadsStatus(early.caller)).toBe(200);
});

test('an invitation and a reset link both lead to setting it up', async () => {
  const email = 'noor@example.com';
  const { url } = await created(agency.staff.post('/api/admin/invitations', { email }));
  await created(
    agency.stranger.post('/api/admin/register', { ...OWNER, email, token: tokenIn(url) }),
  );
  expect(await leadsStatus(await agency.signIn({ ...OWNER, email }))).toBe(403);

  await agency.stranger.post('/api/admin/forgot-password', { email });
  await agency.deliverMail();
  const token = tokenIn(agency.mailbox.to(email).at(-1).text);
  const password = 'another long pass phrase';
  await agency.stranger.post('/api/admin/reset-password', { token, password });
  const caller = await agency.signIn({ email, password });
  expect(await leadsStatus(caller)).toBe(403);
  expect((await caller.get('/api/admin/profile')).body.needsTwoStep).toBe(true);
});

test('nobody can turn theirs off, and keys are not affected', async () => {
  const answer = await agency.staff.post(`${PATH}/turn-off`, {
    ...PASSWORD,
    code: nextCode(ownSecret),
  });
  expect(answer.body).toMatchObject({
    statusCode: 409,
    message: expect.stringMatching('requires'),
  });
  const { key } = await created(
    agency.staff.post('/api/admin/api-keys', { name: 'Sync', role: 'admin' }),
  );
  expect(await leadsStatus(agency.visitor().with({ authorization: `Bearer ${key}` }))).toBe(200);
});

test('an admin resets it for a colleague who has lost their phone', async () => {
  const reset = (id, body = PASSWORD) =>
    agency.staff.post(`/api/admin/staff/${id}/reset-two-step`, body);
  expect((await reset(early.id, { currentPassword: 'wrong' })).status).toBe(400);
  expect((await reset(1)).status).toBe(409);
  expect((await reset(early.id)).body).toMatchObject({ hasAuthenticator: false });
  expect((await reset(early.id)).status).toBe(409);
  expect(await profileStatus(early.caller)).toBe(401);
  expect(await subjectsTo(agency, early.email, /reset/)).toEqual([
    `${OWNER.email} reset your two-step sign-in`,
  ]);

  const again = await agency.signIn({ ...OWNER, email: early.email });
  expect(await leadsStatus(again)).toBe(403);
  await agency.staff.put(RULE, { requiresTwoStep: false });
  expect(await leadsStatus(again)).toBe(200);
});
