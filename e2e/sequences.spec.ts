import { choose, expect, expectAccessible, newEmail, press, test } from './support/fixtures.ts';

test('staff write a sequence, start it from a selection, and stop it on the lead’s page', async ({
  staffPage: page,
  api,
}) => {
  const fullName = 'Ottoline Quill';
  const enquiry = { fullName, companyName: 'Quill & Co', phone: '0491 570 006', roles: 'Sales' };
  await api('POST', 'contact', { ...enquiry, email: newEmail(), urgency: 'planning' });
  await api('POST', 'leads', { fullName: 'Ottoline Imported', email: newEmail() });

  await page.goto('/admin/sequences/create');
  await page.getByLabel('Name').fill('Gone quiet');
  await page.getByLabel('Business days to wait').fill('1');
  await choose(page, 'Template', 'Still looking to hire?');
  await press(page, 'Add a step');
  const second = page.getByRole('group', { name: 'step 2' });
  await second.getByRole('combobox', { name: 'Then' }).click();
  await page.getByRole('option', { name: 'Set a follow-up' }).click();
  await second.getByLabel('What to do').fill('Call them');
  await press(page, 'Add Sequence');
  await expect(page.getByRole('list', { name: 'Steps' })).toContainText(
    '2 business days laterFollow-up: Call them',
  );
  await press(page, 'Turn on Gone quiet');
  await press(page, 'Turn on');
  await expect(page.getByText('Sequence turned on')).toBeVisible();

  await page.goto('/admin/leads?filter={"q":"Ottoline"}');
  await page.getByRole('checkbox', { name: `Select ${fullName}` }).check();
  await press(page, 'Select all 2');
  await press(page, 'Start sequence');
  await press(page, 'Start');
  await expect(page.getByRole('dialog', { name: 'Started for 1 lead' })).toContainText(
    /Ottoline Imported.*not agreed to marketing/,
  );
  await press(page, 'Done');

  await page.getByText(fullName).click();
  const panel = page.getByRole('region', { name: 'Sequences' });
  await expect(panel).toContainText('Step 1 of 2 · Email: Still looking to hire?');
  await press(page, `Stop Gone quiet for ${fullName}`);
  await press(page, 'Stop sequence');
  await panel.getByRole('link', { name: 'Gone quiet' }).click();
  await expect(page.getByRole('region', { name: 'People' })).toContainText(
    'A staff member stopped it.',
  );
  await expectAccessible(page);
});
