import { expect, expectAccessible, newEmail, OWNER, press, test } from './support/fixtures.ts';

const statusOf = async (page, path) => (await page.request.get(`/api/${path}`)).status();

test.beforeEach(({ browserErrors }) => browserErrors.allow(/ERR_|401/));

async function logOutUnheard(page) {
  await page.goto('/admin');
  await page.route('**/api/admin/logout', (route) => route.abort());
  await press(page, 'Logout');
  await expect(page).toHaveURL('/admin/login');
  await expect(page.getByRole('alert')).toContainText('You are not signed out yet');
}

test('a logout with the network down says so, and finishes when it is back', async ({
  staffPage: page,
  context,
}) => {
  await page.goto('/admin');
  await expect(page.getByRole('region', { name: 'Follow-ups due' })).toBeVisible();
  await context.setOffline(true);
  await press(page, 'Logout');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('not signed out yet');
  await expectAccessible(page);
  await context.setOffline(false);
  await expect(page.getByText('You are now signed out.')).toBeVisible();
  expect(await statusOf(page, 'admin/profile')).toBe(401);
});

test('whoever opens the console next finishes the logout', async ({ staffPage: page, context }) => {
  await logOutUnheard(page);
  await page.close();
  const next = await context.newPage();
  await next.goto('/admin/leads');
  await expect(next).toHaveURL('/admin/login');
  expect(await statusOf(next, 'admin/profile')).toBe(401);
});

test('an unfinished logout does not end the next sign-in', async ({ staffPage: page }) => {
  await logOutUnheard(page);
  await page.getByLabel('Email').fill(OWNER.email);
  await page.getByLabel(/^Password/).fill(OWNER.password);
  await press(page, 'Sign In');
  await expect(page).toHaveURL('/admin');
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Today' })).toBeVisible();
});

test('a client whose sign-out fails is told, clear of the button to try again', async ({
  page,
  api,
  context,
}) => {
  const email = newEmail();
  const client = { companyName: 'Offline Co', contactName: 'Olive Line', email };
  const { id } = await api('POST', 'admin/client-companies', client);
  await page.goto((await api('POST', `admin/client-companies/${id}/portal-link`, { email })).url);
  await page.getByRole('main').getByRole('button').first().click();
  const signOut = page.getByRole('button', { name: 'Sign out' });
  await expect(signOut).toBeVisible();
  await context.setOffline(true);
  await signOut.click();
  const toast = page.getByRole('status').filter({ hasText: 'You are still signed in' });
  const [above, below] = [await signOut.boundingBox(), await toast.boundingBox()];
  expect(below.y).toBeGreaterThan(above.y + above.height);

  await context.setOffline(false);
  await signOut.click();
  await expect.poll(() => statusOf(page, 'portal')).toBe(401);
});
