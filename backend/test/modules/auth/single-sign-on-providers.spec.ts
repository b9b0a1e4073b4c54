import { createDatabase, OWNER, startApp } from '../../support/agency.js';
import { Issuer } from '../../support/issuer.js';
import { profileStatus } from '../../support/records.js';

const [BASIC, POST] = ['client_secret_basic', 'client_secret_post'];
const issuer = new Issuer();
let database, agency;

/** A start of its own, as discovery is read once. */
async function restart(env = {}) {
  await agency?.app.close();
  agency = await startApp(database.url, { ...issuer.env, ...env });
}

async function signOn(claims = {}) {
  issuer.claims = { email: OWNER.email, email_verified: true, ...claims };
  const browser = agency.visitor();
  const provider = (await browser.get('/api/login')).headers.get('location');
  const back = (await fetch(provider, { redirect: 'manual' })).headers.get('location');
  await browser.get(back.replace(agency.url, ''));
  return profileStatus(browser);
}

const lastReason = () => agency.log.findLast(({ msg }) => msg?.startsWith('Single sign-on'))?.msg;

beforeAll(async () => {
  await issuer.start();
  database = await createDatabase();
});
afterAll(async () => {
  await agency.app.close();
  await database.drop();
  issuer.stop();
});

test.each([
  [undefined, BASIC],
  [[BASIC], BASIC],
  [[POST], POST],
  [[BASIC, POST], BASIC],
  [undefined, POST],
])('a provider that lists %j and takes %s', async (listedMethods, clientMethod) => {
  Object.assign(issuer, { listedMethods, clientMethod });
  await restart();
  expect(await signOn()).toBe(200);
});

test.each([
  [true, 200],
  ['1', 200],
  ['true', 200],
  ['0', 401],
  ['false', 401],
  [false, 401],
])('with xms_edov as %j', async (flag, status) => {
  expect(await signOn({ email_verified: undefined, xms_edov: flag })).toBe(status);
});

test('the log says why a sign-in was turned away, and leaves out the address', async () => {
  const { id, email } = await agency.addStaff('Oliver', 'Hughes');
  await (await agency.signIn()).put(`/api/admin/staff/${id}`, { isActive: false });
  for (const [claims, reason] of [
    [{ email_verified: false }, 'not verified'],
    [{ email: undefined }, 'no email claim'],
    [{ email: 'nobody@example.com' }, 'no staff account'],
    [{ email }, `account ${id} is deactivated`],
  ]) {
    expect(await signOn(claims)).toBe(401);
    expect(lastReason()).toContain(reason);
    expect(lastReason()).not.toContain('@');
  }

  await restart({ OIDC_CLIENT_SECRET: 'mistyped' });
  expect(await signOn()).toBe(401);
  expect(lastReason()).toContain('invalid_client');
});
