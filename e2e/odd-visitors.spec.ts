import { expect, expectAccessible, newEmail, press, test } from './support/fixtures.ts';

test('a visitor with no time zone and no number books a call, and no error leaves a page blank', async ({
  page,
  browserErrors,
}) => {
  await page.addInitScript(`const real = Intl.DateTimeFormat.prototype.resolvedOptions;
    Intl.DateTimeFormat.prototype.resolvedOptions = function () {
      return { ...real.call(this), timeZone: 'Etc/Unknown' };
    }`);
  await page.goto('/booking');
  await page.getByLabel('Full Name').fill('Odd Visitor');
  await page.getByLabel('Company Name').fill('Odd Co');
  await press(page, 'Next Step');
  await page.getByLabel('Email Address').fill(newEmail());
  await page.getByLabel('Phone Number').fill('abc');
  await expect(page.getByLabel('Phone Number')).toHaveAccessibleDescription(/Please check it/);
  await press(page, 'Next Step');
  await page.getByLabel('Roles to Fill').fill('A bookkeeper');
  for (const list of await page.getByRole('combobox').all()) await list.selectOption({ index: 1 });
  await press(page, 'Submit Request');
  await expect(page.getByText('Your phone number doesn’t look right')).toBeVisible();

  await page.getByRole('link', { name: 'Start Hiring Now' }).click();
  await expect(page.getByLabel('Your time zone')).toHaveValue('Australia/Melbourne');
  await page.getByRole('group', { name: 'Time' }).getByRole('radio').last().check();
  await press(page, 'Book my call');
  await expect(page.getByRole('heading', { name: 'Your call is booked' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('ring you on');
  await expectAccessible(page);
  await page.getByLabel('Number to ring').fill('0491 570 156');
  await press(page, 'Save number');
  await expect(page.getByRole('main')).toContainText('We’ll ring you on 0491 570 156');

  browserErrors.allow(/Failed to (fetch|load)/);
  await page.route('**/assets/CallPage*.js', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('heading', { name: 'This page could not be shown' })).toBeVisible();
  await page.route('**/admin/assets/*.js', (route) => route.abort());
  await page.goto('/admin');
  await expect(page.getByText('The console has not started')).toBeAttached();
});
