import { DAY } from '../../../src/shared/dates.js';
import { OWNER, useAgency } from '../../support/agency.js';
import { atOnce, everyTable, newEmail, profileStatus, tokenIn } from '../../support/records.js';

const agency = useAgency();
const invite = async (email, by = agency.staff) =>
  (await by.post('/api/admin/invitations', { email })).body;
const register = (email, token) =>
  agency.visitor().post('/api/admin/register', { ...OWNER, email, token });
const setActive = ({ id }, isActive, by = agency.staff) =>
  by.put(`/api/admin/staff/${id}`, { isActive });

test('the last active account cannot be deactivated, even by two people racing', async () => {
  const owner = (await agency.staff.get('/api/admin/profile')).body;
  expect((await setActive(owner, false)).status).toBe(409);

  const mia = await agency.addStaff('Mia', 'Tran');
  await Promise.all([setActive(mia, false), setActive(owner, false, mia.caller)]);
  expect(await agency.db.query('SELECT id FROM staff WHERE is_active')).toHaveLength(1);
  await agency.db.query('UPDATE staff SET is_active = true');
  await agency.wait(0);
});

test('an invitation works once, by its copied or its mailed link, and neither is kept', async () => {
  const email = newEmail();
  const { url } = await invite(email);
  const waiting = JSON.stringify(await everyTable(agency.db));
  await agency.deliverMail();
  const [mail] = agency.mailbox.to(email);
  const tokens = [tokenIn(url), tokenIn(mail.text)];
  expect(mail.html).toContain(tokens[1]);

  const stored = waiting + JSON.stringify(await everyTable(agency.db));
  const [{ id }] = await agency.staff.list('/api/admin/outbox', { q: email });
  const { body: copy } = await agency.staff.get(`/api/admin/outbox/${id}`);
  expect(tokens.filter((token) => stored.includes(token))).toEqual([]);
  expect((await register(email, tokenIn(copy.text))).status).toBe(403);

  // As a mail scanner would, which must not use it up.
  const { body: options } = await agency.stranger.get(
    `/api/admin/sign-in-options?token=${tokens[1]}`,
  );
  expect(options).toMatchObject({ canRegister: true, canReset: false, email });
  expect((await register('other@example.com', tokens[1])).body.errors).toHaveProperty('email');

  const answers = await atOnce(4, (index) => register(email, tokens[index % 2]));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 403, 403, 403]);
  expect(await profileStatus(await agency.signIn({ ...OWNER, email }))).toBe(200);
  expect(await invite(email)).toMatchObject({ statusCode: 409 });
});

test('an invitation ends when replaced, withdrawn or 7 days old', async () => {
  const [replaced, withdrawn, old] = [
    await invite(newEmail()),
    await invite(newEmail()),
    await invite(newEmail()),
  ];
  await invite(replaced.email);
  await agency.staff.delete(`/api/admin/invitations/${withdrawn.id}`);
  const statusOf = async ({ email, url }) => (await register(email, tokenIn(url))).status;
  expect([await statusOf(replaced), await statusOf(withdrawn)]).toEqual([403, 403]);
  expect(await agency.staff.list('/api/admin/invitations')).toHaveLength(2);

  await agency.wait(7 * DAY + 1_000);
  expect(await statusOf(old)).toBe(403);
  await agency.deliverMail();
  expect(agency.mailbox.to(old.email)).toEqual([]);
  expect(await agency.staff.list('/api/admin/outbox', { q: old.email })).toMatchObject([
    { status: 'failed' },
  ]);
});

test('deactivating ends sessions and invitations at once, and reactivating revives neither', async () => {
  const oliver = await agency.addStaff('Oliver', 'Hughes');
  const backDoor = await invite(newEmail(), oliver.caller);
  await setActive(oliver, false);
  const login = () => agency.visitor().post('/api/admin/login', { ...OWNER, email: oliver.email });
  expect([await profileStatus(oliver.caller), (await login()).status]).toEqual([401, 401]);

  await setActive(oliver, true);
  expect([await profileStatus(oliver.caller), (await login()).status]).toEqual([401, 200]);
  expect((await register(backDoor.email, tokenIn(backDoor.url))).status).toBe(403);
});
