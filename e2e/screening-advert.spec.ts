import { expect, expectAccessible, newEmail, press, test } from './support/fixtures.ts';

test('an advert’s questions are set, answered on a phone, and flag a missed must-have', async ({
  staffPage: page,
  api,
}) => {
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Tern Roofing',
    contactName: 'Jo Citizen',
    email: newEmail(),
  });
  const role = await api('POST', 'admin/job-roles', {
    clientCompanyId: client.id,
    title: 'Gutter Estimator',
    location: 'Geelong',
  });
  await page.goto(`/admin/roles/${role.id}/show/advert`);
  const questions = page.getByRole('region', { name: 'Questions' }).getByRole('listitem');
  await press(page, 'Pay');
  await expect(questions).toHaveCount(1);
  await press(page, 'Write a question');
  await page.getByRole('textbox', { name: 'Question' }).fill('Can you work at heights?');
  await page.getByLabel('Must-have').check();
  await page.getByLabel('Yes', { exact: true }).check();
  await press(page, 'Add question');
  await press(page, 'Move up: Can you work at heights?');
  await expect(questions).toHaveText([/heights.*Must-have: Yes/, /base salary/]);

  await press(page, 'Publish');
  await page.getByRole('textbox', { name: 'Advert' }).click();
  await press(page, 'Bold');
  await page.keyboard.type('Quote gutters');
  await page.getByLabel('On-target earnings').fill('120k');
  await press(page, 'Publish advert');
  await expect(page.getByRole('region', { name: 'Advert' })).toContainText('On the site');

  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/jobs?utm_source=SEEK');
  await page.getByRole('link', { name: 'Gutter Estimator' }).click();
  await expect(page.locator('article strong')).toHaveText('Quote gutters');
  await expect(page.getByRole('article')).toContainText('$120,000 on-target earnings');
  await page.getByLabel('Full Name').fill('Wren Adler');
  await page.getByLabel('Phone').fill('0491 570 157');
  await page.getByLabel('Email', { exact: false }).first().fill(newEmail());
  await page.getByLabel('Location').fill('Geelong');
  await page.getByLabel('Experience in Similar Work').selectOption('3');
  await page.getByLabel('base salary').fill('Negotiable');
  await press(page, 'Send Application');
  await expect(page.getByRole('radiogroup')).toHaveAccessibleDescription('Please choose one');
  await expect(page.getByLabel('base salary')).toHaveAccessibleDescription(/one yearly amount/);
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'No' }).check();
  await page.getByLabel('base salary').fill('85k');
  await press(page, 'Send Application');
  await expect(page.getByRole('heading', { name: 'Your application is in' })).toBeVisible();

  const filter = encodeURIComponent(JSON.stringify({ jobRoleId: role.id }));
  expect(await api('GET', `admin/applications?filter=${filter}`)).toMatchObject([
    { source: 'seek', missesMustHave: true, answers: [{ answer: 'No' }, { answer: '85000' }] },
  ]);
  // It would otherwise turn up in other tests' sitemaps.
  await api('DELETE', `admin/job-roles/${role.id}/advert`);
});
