import { expect, press, test } from './support/fixtures.ts';

test('the demo dashboard’s figures follow what is done in it', async ({ staffPage: page }) => {
  await page.goto('/dashboard');
  const figures = page.getByRole('definition');
  const card = page.getByRole('article', { name: 'Alex Marlowe' });
  await expect(figures).toHaveText(['3', '12', '4', '1']);
  await card.getByRole('button', { name: 'Notes' }).click();
  await press(page, 'Close');
  await card.getByRole('button', { name: 'Book Interview' }).click();
  await press(page, 'Send Alex my times');
  await expect(figures).toHaveText(['3', '13', '5', '1']);
  await card.getByRole('combobox').selectOption('Hired');
  await expect(figures).toHaveText(['3', '13', '5', '2']);
  await card.getByRole('combobox').selectOption('New Match');
  await expect(figures).toHaveText(['3', '13', '4', '1']);
});

test('Reports shows the latest month at 1280 wide, for a year or for longer', async ({
  staffPage: page,
}) => {
  // Only the chart's width is in question, so every month is given an invoice.
  await page.route('**/api/admin/reports?*', async (route) => {
    const json = await (await route.fetch()).json();
    for (const { invoiced } of json.months)
      Object.assign(invoiced, { count: 1, totalCents: 35_000_00 });
    await route.fulfill({ json });
  });
  await page.setViewportSize({ width: 1280, height: 800 });
  const overdue = page.getByRole('img', { name: /, Overdue/ });
  await page.goto('/admin/reports');
  await expect(overdue).toHaveCount(12);
  await expect(overdue.last()).toBeInViewport({ ratio: 0.95 });
  await expect(page.getByRole('link', { name: /, Invoiced/ }).first()).toBeInViewport({
    ratio: 0.95,
  });

  await page.goto(`/admin/reports?from=${new Date().getFullYear() - 2}-01-01`);
  await expect(overdue.last()).toBeInViewport({ ratio: 0.95 });
});

test('a lead’s history names its campaign in plain words', async ({ staffPage: page, api }) => {
  const email = `${crypto.randomUUID()}@example.com`;
  await api('POST', 'contact', {
    fullName: 'Kim Ng',
    companyName: 'Tern Roofing',
    email,
    phone: '0491 570 006',
    roles: 'Estimator',
    urgency: 'planning',
    campaign: { utm_source: 'google', gclid: 'abc123' },
  });
  const [{ id }] = await api(
    'GET',
    `leads?filter=${encodeURIComponent(JSON.stringify({ q: email }))}`,
  );
  await page.goto(`/admin/leads/${id}/show`);
  await expect(page.getByRole('main')).toContainText('Google click ID');
  await expect(page.getByRole('main')).not.toContainText(/utm_|gclid/);
});
