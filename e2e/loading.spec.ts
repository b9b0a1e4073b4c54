import { consoleKilobytes } from '../scripts/bench/console-size.js';
import {
  expect,
  expectAccessible,
  follow,
  newEmail,
  OWNER,
  press,
  test,
} from './support/fixtures.ts';
import { holdUpdates } from './support/live.ts';

const LATER_SCRIPTS = /\/admin\/assets\/(?!index-)[^/]+\.js$/;

test('Today and search need only the first script, and a later one that fails says so', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  expect(consoleKilobytes()).toBeLessThanOrEqual(300);
  browserErrors.allow(/404/);
  const fullName = `Una ${crypto.randomUUID().slice(0, 8)}`;
  await api('POST', 'leads', { fullName, email: newEmail() });
  // As after an upgrade, which renames them all.
  await page.route(LATER_SCRIPTS, (route) => route.fulfill({ status: 404 }));
  await page.goto('/admin');
  await expect(page.getByRole('region', { name: 'Follow-ups due' })).toBeVisible();

  await page.keyboard.press('Control+k');
  await page.keyboard.type(fullName);
  await page.getByRole('option', { name: fullName }).click();
  const failure = page.getByRole('alert').filter({ hasText: 'could not be loaded' });
  await expect(failure).toBeVisible();

  await page.keyboard.press('?');
  const dialog = page.getByRole('dialog', { name: 'Not loaded' });
  await expect(dialog).toContainText('could not be loaded');
  await expectAccessible(page);
  await press(dialog, 'Close');

  await page.unroute(LATER_SCRIPTS);
  await press(failure, 'Reload');
  await expect(page.getByRole('heading', { name: fullName })).toBeVisible();
});

test('screens are fetched ahead, when the console is idle or their link is pointed at', async ({
  staffPage: page,
}) => {
  const fetched = (name) => page.waitForResponse(new RegExp(`/assets/${name}-`));
  await Promise.all([fetched('lists'), fetched('records'), page.goto('/admin')]);
  await Promise.all([fetched('ReportsPage'), page.getByRole('link', { name: 'Reports' }).hover()]);
});

test('a list that is too long to count still turns its pages', async ({ staffPage: page, api }) => {
  for (let count = 0; count < 50; count++)
    await api('POST', 'leads', { fullName: 'Uncounted Lead', email: newEmail() });
  await page.route(/countTo=5000/, (route) =>
    route.continue({ url: route.request().url().replace('countTo=5000', 'countTo=1') }),
  );
  await page.goto('/admin/activity');
  await expect(page.getByText('5,000+')).toBeVisible();
  await press(page, 'Next page');
  await expect(page.getByText('25–48 of many')).toBeVisible();
  await press(page, 'Previous page');
  await expect(page.getByText('1–24 of many')).toBeVisible();
});

test('a record opens from its row, which cannot overwrite a change that it has missed', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/401|409/);
  const fullName = `Ravi ${crypto.randomUUID().slice(0, 8)}`;
  const lead = await api('POST', 'leads', { fullName, companyName: 'Old Co', email: newEmail() });
  await holdUpdates(page);
  await page.goto('/admin/leads');
  await expect(page.getByRole('link', { name: fullName })).toBeVisible();
  await api('PUT', `leads/${lead.id}`, { companyName: 'New Co', status: 'booked' });

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/leads/${lead.id}`, async (route) => {
    if (route.request().method() === 'GET') await released;
    await route.continue();
  });
  await follow(page, fullName);
  const panel = page.getByRole('dialog', { name: 'Lead Details' });
  await expect(panel.getByText('Old Co')).toBeVisible();
  await press(panel, `New: change the status of ${fullName}`);
  await page.getByRole('menuitem', { name: 'Contacted' }).click();
  await expect(page.getByText('Failed to update lead status')).toBeVisible();
  release();
  await expect(panel.getByText('New Co', { exact: true }).first()).toBeVisible();
  expect((await api('GET', `leads/${lead.id}`)).status).toBe('booked');

  // The list is not shown the panel's part of the address, and must still keep it.
  await page.getByRole('searchbox').fill(fullName);
  await expect(page).toHaveURL(/filter=.*Ravi.*open=leads-/);
  await expect(panel).toBeVisible();

  // The same, when it is the list that finds the session ended.
  await page.route('**/api/admin/session/activity', (route) => route.fulfill({ json: {} }));
  await page.context().clearCookies();
  await page.getByRole('searchbox').fill('Ravi');
  await expect(page.getByRole('heading', { name: 'Staff sign in' })).toBeVisible();
  await page.getByLabel('Email').fill(OWNER.email);
  await page.getByLabel(/^Password/).fill(OWNER.password);
  await press(page, 'Sign In');
  await expect(panel.getByRole('heading', { name: fullName })).toBeVisible();

  await follow(page, 'Lead Pipeline');
  await expect(panel).toBeHidden();
});
