import { TOTP } from 'otpauth';
import { MINUTE } from '../../../src/shared/dates.js';
import { OWNER, startApp, useAgency } from '../../support/agency.js';
import { untilBlocked, whileLocked } from '../../support/database-line.js';
import { Issuer } from '../../support/issuer.js';
import { profileStatus } from '../../support/records.js';

const issuer = new Issuer();
const env = {};
beforeAll(async () => Object.assign(env, (await issuer.start()).env));
const agency = useAgency(env);
afterAll(() => issuer.stop());

beforeEach(() =>
  Object.assign(issuer, {
    claims: { email: 'Owner@Example.com', email_verified: true },
    signsWithAnotherKey: false,
  }),
);

const locationOf = ({ headers }) => headers.get('location');

/** Goes to the provider, and answers the address that it sends the browser back to. */
async function visitProvider(browser, query = '') {
  const back = await fetch(locationOf(await browser.get(`/api/login${query}`)), {
    redirect: 'manual',
  });
  return locationOf(back).replace(agency.url, '');
}

async function signOn(query, browser = agency.visitor()) {
  const endsAt = locationOf(await browser.get(await visitProvider(browser, query)));
  return { endsAt, status: await profileStatus(browser) };
}

const FAILED = { endsAt: expect.stringContaining('sso=failed'), status: 401 };
const REFUSED = { endsAt: expect.stringContaining('sso=refused'), status: 401 };

test('the browser is not sent to the provider until its session is saved', async () => {
  let redirect;
  const order = [];
  await whileLocked(agency.db, 'LOCK sessions IN SHARE MODE', async () => {
    redirect = fetch(`${agency.url}/api/login`, { redirect: 'manual' }).then(({ status }) =>
      order.push(status),
    );
    await untilBlocked(agency.db, 1);
    // Long enough for headers that were sent first to arrive.
    await agency.stranger.get('/api/health');
    order.push('saved');
  });
  await redirect;
  expect(order).toEqual(['saved', 302]);
});

test('an active account with that verified address is let in, under a new session id', async () => {
  const browser = agency.visitor();
  const callback = await visitProvider(browser, '?next=%2Fleads%3Fpage%3D2');
  const before = browser.with({});
  expect(locationOf(await browser.get(callback))).toBe('/admin/leads?page=2');
  expect([await profileStatus(browser), await profileStatus(before)]).toEqual([200, 401]);
});

test('the address may come from the user information', async () => {
  Object.assign(issuer, { claims: {}, userInfo: { email: OWNER.email, email_verified: true } });
  expect(await signOn()).toEqual({ endsAt: '/admin/', status: 200 });
});

test.each(['//elsewhere.example', '/../../elsewhere', 'https://elsewhere.example'])(
  'it never ends at %s',
  async (next) => {
    expect((await signOn(`?next=${encodeURIComponent(next)}`)).endsAt).toBe('/admin/');
  },
);

test.each([
  [{ email_verified: false }, REFUSED],
  [{ email_verified: undefined }, REFUSED],
  [{ email: 'nobody@example.com' }, REFUSED],
  [{ nonce: 'another' }, FAILED],
  [{ aud: 'another-client' }, FAILED],
  [{ iss: 'https://elsewhere.example' }, FAILED],
  [{ exp: 1 }, FAILED],
])('a token with %j is turned away', async (claims, expected) => {
  Object.assign(issuer.claims, claims);
  expect(await signOn()).toEqual(expected);
});

test('a token signed with another key is turned away', async () => {
  issuer.signsWithAnotherKey = true;
  expect(await signOn()).toEqual(FAILED);
});

test('a deactivated account is turned away', async () => {
  const { id, email } = await agency.addStaff('Oliver', 'Hughes');
  await agency.staff.put(`/api/admin/staff/${id}`, { isActive: false });
  issuer.claims.email = email;
  expect(await signOn()).toEqual(REFUSED);
});

test('an answer is good only in the browser that asked, with its state and its verifier', async () => {
  const [asker, other, third] = [agency.visitor(), agency.visitor(), agency.visitor()];
  const callback = await visitProvider(asker);
  await visitProvider(other);
  const stolenCode = (await visitProvider(third)).replace(
    /code=[^&]+/,
    callback.match(/code=[^&]+/)[0],
  );
  for (const [browser, path] of [
    [agency.visitor(), callback],
    [other, callback],
    [third, stolenCode],
  ]) {
    expect({
      endsAt: locationOf(await browser.get(path)),
      status: await profileStatus(browser),
    }).toEqual(FAILED);
  }
});

test('it does not get round two-step sign-in', async () => {
  const { email, caller } = await agency.addStaff('Mia', 'Tran');
  const { secret } = (
    await caller.post('/api/admin/authenticator', { currentPassword: OWNER.password })
  ).body;
  const code = () => ({
    code: new TOTP({ secret }).generate({ timestamp: agency.clock.now().getTime() }),
  });
  await caller.post('/api/admin/authenticator/confirm', code());
  agency.clock.advance(MINUTE);

  issuer.claims.email = email;
  const browser = agency.visitor();
  expect(await signOn('', browser)).toEqual({
    endsAt: expect.stringContaining('sso=code'),
    status: 401,
  });
  expect((await agency.visitor().post('/api/login/code', code())).status).toBe(401);
  expect((await browser.post('/api/login/code', { code: 'wrong' })).status).toBe(401);
  await browser.post('/api/login/code', code());
  expect(await profileStatus(browser)).toBe(200);
});

test('with none set up there is no button and no route, and a provider that is down is said to be', async () => {
  const plain = await startApp(agency.database.url);
  const answers = [
    await plain.stranger.get('/api/admin/sign-in-options'),
    await plain.stranger.get('/api/login'),
  ];
  await plain.app.close();
  expect(answers).toMatchObject([{ body: { hasSingleSignOn: false } }, { status: 404 }]);

  issuer.stop();
  const cutOff = await startApp(agency.database.url, env);
  const endsAt = locationOf(await cutOff.stranger.get('/api/login'));
  await cutOff.app.close();
  expect(endsAt).toContain('sso=failed');
});
