import { randomBytes } from 'node:crypto';
import { expect, expectAccessible, newEmail, PHONE, press, test } from './support/fixtures.ts';

test('on a phone, staff check in with a hire, and a claim brings back a runner-up', async ({
  staffPage: page,
  api,
}) => {
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Sunward Solar',
    contactName: 'Jo Citizen',
    email: newEmail(),
  });
  const role = { clientCompanyId: client.id, title: 'Solar Consultant', location: 'Geelong' };
  const { id: jobRoleId } = await api('POST', 'admin/job-roles', role);
  const matches = [];
  for (const fullName of ['Hana Hired', 'Rory Second', 'Una Third']) {
    const { id } = await api('POST', 'admin/candidates', { fullName, email: newEmail() });
    matches.push(await api('POST', 'admin/matches', { jobRoleId, candidateId: id }));
  }
  await api('POST', `admin/job-roles/${jobRoleId}/share`, {});
  const startDate = new Date(Date.now() - 8 * 864e5).toISOString().slice(0, 10);
  await api('POST', 'admin/placements', { matchId: matches[0].id, startDate, feeCents: 3500_00 });

  await page.setViewportSize(PHONE);
  await page.goto(`/admin/roles/${jobRoleId}/show`);
  const hire = page.getByRole('group', { name: 'Check in with Hana Hired' });
  await hire.getByRole('button', { name: 'Going well' }).click();
  await expect(hire.getByRole('button', { name: 'Undo' })).toBeFocused();
  await expectAccessible(page);

  const colleague = await page.context().newPage();
  await colleague.goto(page.url());
  await press(colleague, 'Record a claim');
  await colleague.getByLabel('What happened').fill('Moved away.');

  await press(page, 'Record a claim');
  await page.getByLabel('What happened').fill('Took another offer.');
  await page.getByRole('checkbox', { name: /Una Third/ }).uncheck();
  await press(page, 'Reopen the role');
  await expect(page.getByText('Claim recorded', { exact: true })).toBeVisible();
  await press(colleague, 'Reopen the role');
  await expect(colleague.getByText('A colleague has already recorded this claim')).toBeVisible();
  const runnersUp = page.getByRole('region', { name: 'Runners-up' });
  await expect(runnersUp).toContainText('Rory Second');
  await expect(runnersUp).not.toContainText('Una Third');
  await expect(hire).toBeHidden();
});

test('on a phone, a client writes a testimonial, which is on the site until they withdraw it', async ({
  page,
  api,
  agency,
}) => {
  const contact = { companyName: 'Wattle Water', contactName: 'Jo Citizen', email: newEmail() };
  const client = await api('POST', 'admin/client-companies', contact);
  const token = randomBytes(32).toString('base64url');
  // The product runs on the real clock, and asks only once a guarantee has ended.
  await agency.product.query(
    `INSERT INTO testimonials (client_company_id, email, full_name, token, created_at, updated_at)
     VALUES ($1, $2, 'Jo Citizen', $3, now(), now())`,
    [client.id, contact.email, token],
  );
  const words = 'Three interviews in a week, and no phone tag.';
  const home = async () => (await page.request.get('/')).text();

  await page.setViewportSize(PHONE);
  await page.goto(`/testimonial/${token}`);
  await expect(page.getByLabel('Your Business')).toHaveValue('Wattle Water');
  await page.getByLabel('Your Words').fill(words);
  await page.getByRole('checkbox', { name: /may publish/ }).check();
  await expectAccessible(page);
  await press(page, 'Send');
  await expect(page.getByText('They are not on our site yet.')).toBeVisible();

  const filter = JSON.stringify({ clientCompanyId: client.id });
  const [{ id, updatedAt }] = await api('GET', `admin/testimonials?filter=${filter}`);
  await api('POST', `admin/testimonials/${id}/publish`, { updatedAt });
  expect(await home()).toContain(words);

  await page.reload();
  await press(page, 'Withdraw');
  await expect(page.getByText('They come off our site at once.')).toBeVisible();
  await press(page, 'Yes, withdraw');
  await expect(page.getByRole('heading', { name: 'Your words are withdrawn' })).toBeVisible();
  expect(await home()).not.toContain(words);
});
