import { expect, expectAccessible, follow, newEmail, press, test } from './support/fixtures.ts';

test('a template is previewed on a record, and an automatic email is reworded and restored', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  await api('POST', 'leads', { fullName: 'Mirela Quayle', email: newEmail() });
  await page.goto('/admin/templates/new');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Write the message');
  await expect(page.getByRole('textbox', { name: 'Message' })).not.toBeFocused();
  await page.getByRole('textbox', { name: 'Name' }).fill('Service area');
  await page.getByRole('textbox', { name: 'Subject' }).fill('We cover {{suburb}}');
  await page.getByRole('textbox', { name: 'Message' }).fill('Hi ');
  await press(page, 'Insert field in the message');
  await expectAccessible(page);
  await page.getByRole('menuitem', { name: /^First name/ }).click();
  await expect(page.getByRole('textbox', { name: 'Message' })).toBeFocused();
  await page.keyboard.type(', we recruit for {{company}}.');
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('Hi Mirela, we recruit for {{company}}.');
  await expect(preview).toContainText('There is no value here for company.');
  await expectAccessible(page);

  browserErrors.allow(/status of 400/);
  await press(page, 'Save template');
  await expect(page.getByRole('main').getByText('{{suburb}} is not a field').first()).toBeVisible();
  const subject = page.getByRole('textbox', { name: 'Subject' });
  await subject.fill('We cover ');
  await press(page, 'Insert field in the subject');
  await page.getByRole('menuitem', { name: /^Company/ }).click();
  await expect(subject).toHaveValue('We cover {{company}}');
  await press(page, 'Save template');
  await press(page, 'Delete the email template Service area');
  await press(page, 'Delete');
  await expect(page.getByRole('link', { name: 'Service area', exact: true })).toBeHidden();

  await follow(page, 'Reword automatic email');
  await follow(page, 'Call changed');
  const heading = page.getByRole('textbox', { name: 'Heading' });
  await heading.fill('A new time');
  await expect(page.frameLocator('iframe').getByRole('heading')).toHaveText('A new time');
  await press(page, 'Save wording');
  await follow(page, 'Call changed');
  await press(page, 'Restore original');
  await press(page, 'Restore');
  await expect(heading).toHaveValue('Your call has changed');
});
