import { AccountsService } from '../../../src/modules/auth/accounts.service.js';
import { HOUR, MINUTE } from '../../../src/shared/dates.js';
import { OWNER, startApp, useAgency } from '../../support/agency.js';
import { atOnce, everyTable, profileStatus } from '../../support/records.js';

const agency = useAgency({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '' });
const register = (fields) =>
  agency
    .visitor()
    .post('/api/admin/register', { ...OWNER, firstName: 'Mia', lastName: 'Tran', ...fields });

// In order: the first group makes the account that the second signs in to.
describe('the first account', () => {
  let token;
  beforeAll(async () => {
    token = new URL(await agency.app.get(AccountsService).setupLink()).searchParams.get('token');
  });

  test('does not exist until someone makes it', async () => {
    expect(await agency.db.query('SELECT * FROM staff')).toEqual([]);
    expect(JSON.stringify(await everyTable(agency.db))).not.toContain(token);
  });

  test.each([undefined, 'guess'])('is refused with the token %s', async (given) => {
    expect((await register({ token: given })).status).toBe(403);
  });

  test('needs a password of 8 characters', async () => {
    expect((await register({ token, password: 'seven77' })).body.errors).toEqual({
      password: 'Password must be at least 8 characters',
    });
  });

  test.each(['Password1', 'qwertyuiop', OWNER.email])(
    'cannot have the password %s',
    async (password) => {
      expect((await register({ token, password })).body.errors.password).toContain('too easy');
    },
  );

  test('is made once, however many race for it, and the body grants nothing', async () => {
    const answers = await atOnce(4, () => register({ token, role: 'owner', isActive: false }));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 403, 403, 403]);
    expect(await agency.db.query('SELECT role, is_active, password_hash FROM staff')).toEqual([
      { role: 'admin', is_active: true, password_hash: expect.stringMatching(/^\$argon2id\$/) },
    ]);
    expect(await agency.app.get(AccountsService).setupLink()).toBeUndefined();
    expect((await register({ token, email: 'second@example.com' })).status).toBe(403);
  });
});

describe('signing in', () => {
  const login = (body) => agency.visitor().post('/api/admin/login', body);

  test('ignores the case of the address, and sets a guarded cookie', async () => {
    const { body, headers } = await login({ ...OWNER, email: ' Owner@Example.com ' });
    expect(body).toMatchObject({ email: OWNER.email, name: 'Mia Tran' });
    expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
  });

  test('answers the same for a wrong password and an unknown address', async () => {
    const wrong = await login({ ...OWNER, password: 'not the password' });
    const unknown = await login({ ...OWNER, email: 'nobody@example.com' });
    expect(wrong.body).toEqual({ statusCode: 401, message: 'Invalid credentials' });
    expect(unknown.body).toEqual(wrong.body);
  });

  test('names the fields at fault', async () => {
    expect((await login({ email: { $ne: '' } })).body.errors).toEqual({
      email: 'Invalid email address',
      password: 'Password is required',
    });
  });

  test('gives the session a new id', async () => {
    const caller = await agency.signIn();
    const before = caller.with({});
    await caller.post('/api/admin/login', OWNER);
    expect([await profileStatus(before), await profileStatus(caller)]).toEqual([401, 200]);
  });

  test('signing out ends the session on the server', async () => {
    const caller = await agency.signIn();
    const copy = caller.with({});
    await caller.post('/api/admin/logout');
    expect(await profileStatus(copy)).toBe(401);
  });

  test('a session works in another process, where ADMIN_EMAIL adds nobody', async () => {
    const { cookie } = await agency.signIn();
    const other = await startApp(agency.database.url, { ADMIN_EMAIL: 'late@example.com' });
    const status = await profileStatus(other.visitor().with({ cookie }));
    await other.app.close();
    expect(status).toBe(200);
    expect(await agency.db.query('SELECT email FROM staff')).toEqual([{ email: OWNER.email }]);
  });

  test('the cookie is Secure under an HTTPS address', async () => {
    const other = await startApp(agency.database.url, { PUBLIC_URL: 'https://hiring.example' });
    const { headers } = await other.visitor().post('/api/admin/login', OWNER);
    await other.app.close();
    expect(headers.get('set-cookie')).toMatch(/^__Host-.*Secure/);
    expect(headers.get('strict-transport-security')).toContain('max-age');
  });

  test('a session ends after 15 idle minutes, and background refreshes are no activity', async () => {
    const [busy, idle] = [await agency.signIn(), await agency.signIn()];
    const refreshing = idle.with({ 'x-background': '1' });
    agency.clock.advance(14.5 * MINUTE);
    expect([await profileStatus(busy), await profileStatus(refreshing)]).toEqual([200, 200]);
    agency.clock.advance(MINUTE);
    expect([await profileStatus(busy), await profileStatus(idle)]).toEqual([200, 401]);
    expect((await idle.post('/api/admin/session/activity')).status).toBe(401);
  });

  test('a session ends after 12 hours, however busy', async () => {
    const caller = (await agency.signIn()).with({ 'x-background': '1' });
    for (let elapsed = 14 * MINUTE; elapsed < 12 * HOUR; elapsed += 14 * MINUTE) {
      agency.clock.advance(14 * MINUTE);
      expect((await caller.post('/api/admin/session/activity')).status).toBe(200);
    }
    agency.clock.advance(7 * MINUTE);
    expect(await profileStatus(caller)).toBe(401);
  });

  test('someone can end all their sessions but this one', async () => {
    const [here, there] = [await agency.signIn(), await agency.signIn()];
    await here.post('/api/admin/session/end-others');
    expect([await profileStatus(here), await profileStatus(there)]).toEqual([200, 401]);
  });
});
