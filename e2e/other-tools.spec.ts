import { TOTP } from 'otpauth';
import { Webhook } from 'standardwebhooks';
import { Receiver } from '../backend/test/support/receiver.ts';
import { expect, expectAccessible, newEmail, OWNER, press, test } from './support/fixtures.ts';

test('a key adds a lead, whose webhook fails, shows in the log and is tried again', async ({
  staffPage: page,
  api,
  request,
}) => {
  const receiver = await new Receiver().start();
  receiver.answerWith(503, { 'retry-after': '600' }, 'Down for repairs');
  try {
    await page.goto('/admin/settings?tab=webhooks');
    await press(page, 'Add a webhook');
    await page.getByLabel(/^Address/).fill(receiver.url);
    await page.getByRole('checkbox', { name: /^lead\.created/ }).check();
    await expectAccessible(page);
    await press(page, 'Add webhook');
    const secret = await page.getByRole('textbox', { name: 'Secret' }).inputValue();
    await press(page, 'Done');

    await page.getByRole('tab', { name: 'API keys' }).click();
    await press(page, 'Make a key');
    await page.getByLabel(/^Name/).fill('Web shop');
    await press(page, 'Make key');
    const key = await page.getByRole('textbox', { name: 'Key' }).inputValue();
    await press(page, 'Done');
    const lead = { fullName: 'Kit Marlowe', email: newEmail() };
    const addLead = () =>
      request.post('/api/leads', { data: lead, headers: { authorization: `Bearer ${key}` } });
    expect((await addLead()).status()).toBe(201);
    await press(page, 'Revoke Web shop');
    await press(page, 'Revoke');
    await expect(page.getByText('Key revoked')).toBeVisible();
    expect((await addLead()).status()).toBe(401);

    await page.goBack();
    await page.getByRole('button', { name: /^lead\.created 503.*Retrying/ }).click();
    await expect(page.getByText('Down for repairs')).toBeVisible();
    await expectAccessible(page);
    receiver.answerWith(200);
    await press(page, 'Try now');
    await expect(page.getByRole('button', { name: /^lead\.created 200.*Delivered/ })).toBeVisible();
    const { body, headers } = receiver.requests.at(-1);
    expect(new Webhook(secret).verify(body, headers).data).toMatchObject(lead);
  } finally {
    for (const { id } of await api('GET', 'admin/webhooks'))
      await api('DELETE', `admin/webhooks/${id}`);
    await receiver.stop();
  }
});

test('once two-step sign-in is required, a colleague at work must set it up to go on', async ({
  page,
  api,
  playwright,
  agency,
  browserErrors,
}) => {
  browserErrors.allow(/403/);
  const { password } = OWNER;
  const joined = [];
  async function join(caller) {
    const email = newEmail();
    const { url } = await api('POST', 'admin/invitations', { email });
    const token = new URL(url).searchParams.get('token');
    await caller.post('/api/admin/register', { data: { email, password, token } });
    const login = await caller.post('/api/admin/login', { data: { email, password } });
    joined.push((await login.json()).id);
  }
  // Not the owner, as whom the other tests sign in with no code.
  const admin = await playwright.request.newContext({ baseURL: agency.url });
  const setRule = (requiresTwoStep) =>
    admin.put('/api/admin/settings/security', { data: { requiresTwoStep } });
  await join(admin);
  const begun = await admin.post('/api/admin/authenticator', {
    data: { currentPassword: password },
  });
  const code = new TOTP({ secret: (await begun.json()).secret }).generate();
  await admin.post('/api/admin/authenticator/confirm', { data: { code } });
  await join(page.request);
  await page.goto('/admin/team');
  await expect(page.getByText('Optional', { exact: true })).toBeVisible();

  try {
    await setRule(true);
    await press(page, 'Get started');
    await page.getByLabel('Current password').fill(password);
    await press(page, 'Continue');
    const secret = (await page.locator('code').textContent()).replaceAll(' ', '');
    await page.getByRole('textbox', { name: 'Code' }).fill(new TOTP({ secret }).generate());
    await press(page, 'Turn on');
    await expect(page.getByRole('heading', { name: 'Save your recovery codes' })).toBeVisible();
    await press(page, 'Done');
    await expect(page.getByText('Required', { exact: true })).toBeVisible();
    await expectAccessible(page);

    await press(page, 'Make it optional');
    await page.getByRole('dialog').getByRole('button', { name: 'Make it optional' }).click();
    await expect(page.getByText('Two-step sign-in is now optional')).toBeVisible();
  } finally {
    await setRule(false);
    await admin.dispose();
    await page.close();
    // Or they would take calls and get alerts in later tests.
    for (const id of joined) await api('PUT', `admin/staff/${id}`, { isActive: false });
  }
});
