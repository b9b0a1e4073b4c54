import { TOTP } from 'otpauth';
import { PasswordsService } from '../../../src/modules/auth/passwords/passwords.service.js';
import { HOUR, MINUTE } from '../../../src/shared/dates.js';
import { OWNER, startApp, useAgency } from '../../support/agency.js';
import { atOnce, everyTable, profileStatus, tokenIn } from '../../support/records.js';

const agency = useAgency({ TRUST_PROXY: '1' });
const NEW = 'a rather different phrase';
const currentPassword = OWNER.password;

let serial = 0;
const addMember = () => agency.addStaff(`Member${++serial}`, 'Smith');
const from = (address, app = agency) => app.visitor().with({ 'x-forwarded-for': address });
const login = async ({ email }, fields = {}, caller = agency.visitor()) =>
  (await caller.post('/api/admin/login', { ...OWNER, email, ...fields })).status;
const forgot = ({ email }) => agency.stranger.post('/api/admin/forgot-password', { email });
const reset = (token, caller = agency.visitor()) =>
  caller.post('/api/admin/reset-password', { token, password: NEW });

async function resetTokenOf(member) {
  await forgot(member);
  await agency.deliverMail();
  return tokenIn(
    agency.mailbox.to(member.email).findLast(({ subject }) => subject === 'Reset your password')
      .text,
  );
}

test('changing a password takes the old one, ends other sessions, and is mailed', async () => {
  const member = await addMember();
  const elsewhere = await agency.signIn({ ...OWNER, email: member.email });
  const change = (fields) =>
    member.caller.post('/api/admin/change-password', { currentPassword, password: NEW, ...fields });
  expect((await change({ currentPassword: 'a guess' })).body.errors).toHaveProperty(
    'currentPassword',
  );
  expect((await change({ password: 'password123' })).body.errors).toHaveProperty('password');
  await change();
  await agency.deliverMail();

  expect([await profileStatus(member.caller), await profileStatus(elsewhere)]).toEqual([200, 401]);
  expect([await login(member), await login(member, { password: NEW })]).toEqual([401, 200]);
  expect(agency.mailbox.to(member.email)).toMatchObject([{ subject: 'Your password was changed' }]);
});

describe('a reset', () => {
  test('answers the same for any address, and cannot flood one', async () => {
    const member = await addMember();
    const [unknown, ...known] = await atOnce(4, (index) =>
      forgot(index ? member : { email: 'nobody@example.com' }),
    );
    await agency.deliverMail();
    expect(known.map(({ body }) => body)).toEqual([unknown.body, unknown.body, unknown.body]);
    expect(agency.mailbox.to(member.email)).toHaveLength(1);
    expect(agency.mailbox.to('nobody@example.com')).toEqual([]);
  });

  test('works once, ends every session, and its link is not kept', async () => {
    const member = await addMember();
    const token = await resetTokenOf(member);
    expect(JSON.stringify(await everyTable(agency.db))).not.toContain(token);
    expect(
      (await agency.visitor().post('/api/admin/register', { ...OWNER, email: member.email, token }))
        .status,
    ).toBe(403);

    const answers = await atOnce(3, () => reset(token));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
    expect([await profileStatus(member.caller), await login(member, { password: NEW })]).toEqual([
      401, 200,
    ]);
  });

  test('is refused after 30 minutes', async () => {
    const token = await resetTokenOf(await addMember());
    await agency.wait(30 * MINUTE + 1_000);
    expect((await reset(token)).status).toBe(403);
  });
});

describe('guessing', () => {
  const WRONG = { password: 'not the password' };
  const tally = (statuses) =>
    [401, 429].map((one) => statuses.filter((status) => status === one).length);
  afterEach(() => agency.wait(HOUR));

  test('is limited across processes, alike for real and unknown accounts, and stops no one elsewhere', async () => {
    const member = await addMember();
    const other = await startApp(agency.database.url, { TRUST_PROXY: '1' }, agency.clock);
    const statuses = [];
    for (const target of [member, { email: 'nobody@example.com' }]) {
      for (let guess = 0; guess < 12; guess++) {
        statuses.push(await login(target, WRONG, from('203.0.113.1', guess % 2 ? other : agency)));
      }
    }
    await other.app.close();
    expect([tally(statuses.slice(0, 12)), tally(statuses.slice(12))]).toEqual([
      [10, 2],
      [10, 2],
    ]);

    expect(await login(member, {}, from('203.0.113.1'))).toBe(429);
    expect(await login(member, {}, from('203.0.113.2'))).toBe(200);
    agency.clock.advance(15 * MINUTE);
    expect(await login(member, {}, from('203.0.113.1'))).toBe(200);
  });

  test('at many accounts from one network is limited, however many come at once', async () => {
    const guess = (index) =>
      login({ email: `guess${index}@example.com` }, WRONG, from(`2001:db8::${index + 1}`));
    expect(tally(await atOnce(44, guess))).toEqual([40, 4]);
  });

  test('from many networks is limited, and the owner still gets in', async () => {
    const member = await addMember();
    await member.caller.post('/api/admin/session/activity');
    expect(
      tally(await atOnce(52, (index) => login(member, WRONG, from(`198.51.100.${index}`)))),
    ).toEqual([50, 2]);

    const attackersNetwork = { 'x-forwarded-for': '198.51.100.1' };
    const newPhone = from('192.0.2.1');
    expect({
      usualNetwork: await login(member),
      usualBrowser: await login(member, {}, member.caller.with(attackersNetwork)),
      newPhone: await login(member, {}, newPhone),
    }).toEqual({ usualNetwork: 200, usualBrowser: 200, newPhone: 429 });
    await reset(await resetTokenOf(member), newPhone);
    expect(await login(member, { password: NEW }, newPhone)).toBe(200);
  });
});

describe('two-step sign-in', () => {
  const PATH = '/api/admin/authenticator';

  async function enrolled() {
    const member = await addMember();
    const { secret } = (await member.caller.post(PATH, { currentPassword })).body;
    function nextCode() {
      agency.clock.advance(30_000);
      return new TOTP({ secret }).generate({ timestamp: agency.clock.now().getTime() });
    }
    expect(await login(member)).toBe(200);
    expect((await member.caller.post(`${PATH}/confirm`, { code: 'wrong' })).status).toBe(400);
    const { body } = await member.caller.post(`${PATH}/confirm`, { code: nextCode() });
    return { ...member, ...body, nextCode };
  }

  test('takes a code, and each code works once', async () => {
    const member = await enrolled();
    const bare = agency.visitor();
    expect(
      (await bare.post('/api/admin/login', { ...OWNER, email: member.email })).body,
    ).toMatchObject({
      statusCode: 401,
      errors: { code: expect.any(String) },
    });
    expect(await profileStatus(bare)).toBe(401);

    for (const code of [member.nextCode(), member.recoveryCodes[0].toLowerCase()]) {
      expect(await login(member, { code, password: 'not the password' })).toBe(401);
      expect((await atOnce(2, () => login(member, { code }))).sort()).toEqual([200, 401]);
    }
    expect((await member.caller.get(PATH)).body).toEqual({
      isOn: true,
      recoveryCodesLeft: 9,
      isRequired: false,
    });
    expect(JSON.stringify(await everyTable(agency.db))).not.toContain(
      member.recoveryCodes[1].replaceAll('-', ''),
    );
  });

  test('guessing codes is limited', async () => {
    const member = await enrolled();
    await atOnce(10, () => login(member, { code: 'a guess' }, from('192.0.2.9')));
    expect(await login(member, { code: member.nextCode() }, from('192.0.2.9'))).toBe(429);
  });

  test('cannot be replaced or turned off without the password and a code', async () => {
    const member = await enrolled();
    const post = (path, body) => member.caller.post(PATH + path, { currentPassword, ...body });
    expect([
      (await post('')).status,
      (await post('/turn-off', { code: 'wrong' })).status,
      (await post('/turn-off', { code: member.nextCode(), currentPassword: 'wrong' })).status,
      (await post('/recovery-codes', { code: member.nextCode() })).status,
      await login(member, { code: member.recoveryCodes[0] }),
      (await post('/turn-off', { code: member.nextCode() })).status,
      await login(member),
    ]).toEqual([409, 400, 400, 200, 401, 200, 200]);
  });

  test('outlives a mailed reset, but not one from the command line', async () => {
    const member = await enrolled();
    await reset(await resetTokenOf(member));
    expect(await login(member, { password: NEW })).toBe(401);
    await reset(tokenIn(await agency.app.get(PasswordsService).rescueLink(member)));
    expect(await login(member, { password: NEW })).toBe(200);
  });
});
