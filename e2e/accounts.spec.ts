import { TOTP } from 'otpauth';
import { Issuer } from '../backend/test/support/issuer.ts';
import {
  expect,
  expectAccessible,
  follow,
  newEmail,
  OWNER,
  press,
  test,
  testOnFirstStart,
  WITH_OWNER,
} from './support/fixtures.ts';

async function signIn(page, { email, password } = OWNER) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel(/^Password/).fill(password);
  await press(page, 'Sign In');
}

const addLead = (api) => api('POST', 'leads', { fullName: 'Ida Idle', email: newEmail() });

test('after 16 idle minutes and a new sign-in, the page, its note and its dialog are as they were', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/401/);
  const { id } = await api('POST', 'admin/client-companies', {
    companyName: 'Idle Co',
    contactName: 'Ida',
    email: newEmail(),
  });
  await page.clock.install();
  await page.goto(`/admin/clients/${id}/show`);
  await page.getByRole('textbox', { name: 'Note', exact: true }).fill('Half a no');
  await press(page, 'Create Proposal');
  await page.getByLabel('Investment amount').fill('4200');

  await page.clock.fastForward('14:10');
  await expect(page.getByRole('alertdialog')).toContainText(/signed out in \d+ seconds/);
  await page.clock.fastForward('01:50');
  await expect(page).toHaveURL('/admin/login');
  await expect(page.getByText('Your session has ended.')).toBeVisible();
  expect((await page.request.get('/api/admin/profile')).status()).toBe(401);

  await signIn(page);
  await expect(page).toHaveURL(`/admin/clients/${id}/show`);
  await expect(page.getByLabel('Investment amount')).toHaveValue('4200');
  await press(page, 'Cancel');
  await expect(page.getByRole('textbox', { name: 'Note', exact: true })).toHaveValue('Half a no');
});

test('a form outlives a session that the server ended, but not a deliberate sign-out', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/401/);
  const { id } = await addLead(api);
  await page.goto(`/admin/leads/${id}`);
  await page.getByLabel('Company').fill('Typed Pty Ltd');
  await page.request.post('/api/admin/logout');
  await page.getByLabel('Company').press('Enter');
  await expect(page).toHaveURL('/admin/login');
  await expect(page.getByText('Changes saved')).toBeHidden();
  await signIn(page);
  await expect(page.getByLabel('Company')).toHaveValue('Typed Pty Ltd');
  await press(page, 'Save Changes');

  await page.getByRole('textbox', { name: 'Note', exact: true }).fill('Private');
  await press(page, 'Logout');
  await expect(page).toHaveURL('/admin/login');
  expect(await page.evaluate('sessionStorage.length')).toBe(0);
  expect(await api('GET', `leads/${id}`)).toMatchObject({ companyName: 'Typed Pty Ltd' });
});

test('activity in another tab keeps this one signed in', async ({ staffPage: page, context }) => {
  await context.clock.install();
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto('/admin/team');
    await expect(tab.getByRole('heading', { name: 'Team' })).toBeVisible();
  }
  await context.clock.fastForward('14:10');
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await other.keyboard.press('Shift');
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await context.clock.fastForward('10:00');
  await follow(page, 'Today');
  await expect(page.getByRole('heading', { name: 'Today' })).toBeVisible();
});

test('a colleague is invited, adds two-step sign-in, resets their password and is deactivated', async ({
  staffPage: owner,
  browser,
  agency,
  browserErrors,
}) => {
  browserErrors.allow(/401/);
  const colleague = { email: newEmail(), password: 'another long phrase' };
  const context = await browser.newContext({ baseURL: agency.url });
  browserErrors.watch(context);
  const page = await context.newPage();
  const openLinkIn = async (subject) =>
    page.goto((await agency.mailTo(colleague.email, subject)).text.match(/http\S+token=\S+/)[0]);

  await owner.goto('/admin/team');
  await press(owner, 'Invite a colleague');
  await owner.getByLabel('Email').fill(colleague.email);
  await press(owner, 'Send invitation');
  await expect(owner.getByLabel('Invitation link')).toHaveValue(/register\?token=/);

  await openLinkIn(/invited you/);
  await page.getByLabel('First name').fill('Noor');
  await page.getByLabel(/^Password/).fill(colleague.password);
  await press(page, 'Create Account');
  await expect(page).toHaveURL('/admin/login');
  await signIn(page, colleague);

  await follow(page, 'Your account: Noor');
  await press(page, 'Set up two-step sign-in');
  await page.getByLabel('Current password').fill(colleague.password);
  await press(page, 'Continue');
  const secret = (await page.locator('code').textContent()).replaceAll(' ', '');
  await page.getByRole('textbox', { name: 'Code' }).fill(new TOTP({ secret }).generate());
  await expectAccessible(page);
  await press(page, 'Turn on');
  const [recoveryCode] = (await page.locator('pre').textContent()).split('\n');
  await press(page, 'Done');
  await press(page, 'Logout');

  await follow(page, 'Forgot your password?');
  await expect(page.getByRole('heading', { name: 'Reset your password' })).toBeVisible();
  await page.getByLabel('Email').fill(colleague.email);
  await press(page, 'Email me a link');
  await openLinkIn(/Reset your password/);
  colleague.password = 'yet another phrase';
  await page.getByLabel(/^New password/).fill(colleague.password);
  await press(page, 'Change password');
  await expect(page).toHaveURL('/admin/login');
  await signIn(page, colleague);
  await page.getByLabel('Code').fill(recoveryCode);
  await press(page, 'Sign In');
  await expect(page.getByRole('heading', { name: 'Today' })).toBeVisible();

  await owner.reload();
  await expect(owner.getByRole('button', { name: 'Reset two-step for Noor' })).toBeVisible();
  await expectAccessible(owner);
  await press(owner, 'Deactivate Noor');
  await press(owner, 'Deactivate');
  await expect(owner.getByText('Noor is deactivated')).toBeVisible();
  await page.reload();
  await expect(page).toHaveURL('/admin/login');
  await context.close();
});

const issuer = new Issuer();
const withIssuer = { ...WITH_OWNER };
const testWithIssuer = testOnFirstStart(withIssuer);

testWithIssuer.describe(() => {
  testWithIssuer.beforeAll(async () => Object.assign(withIssuer, (await issuer.start()).env));
  testWithIssuer.afterAll(() => issuer.stop());

  testWithIssuer(
    'single sign-on turns a stranger away, and brings staff to the page they wanted',
    async ({ page, browserErrors }) => {
      browserErrors.allow(/401/);
      await page.goto('/admin/clients');
      issuer.claims = { email: 'stranger@example.com', email_verified: true };
      await follow(page, 'Use single sign-on');
      await expect(page.getByRole('alert')).toContainText('No active staff account');
      await expectAccessible(page);
      issuer.claims.email = OWNER.email;
      await follow(page, 'Use single sign-on');
      await expect(page.getByRole('heading', { name: 'Clients', exact: true })).toBeVisible();
    },
  );
});
