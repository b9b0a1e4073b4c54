import { expect, expectAccessible, newEmail, PHONE, press, test } from './support/fixtures.ts';

test('a candidate is invited from the queue, and books on their phone', async ({
  staffPage: page,
  api,
  agency,
}) => {
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Bay Roofing',
    contactName: 'Jo Citizen',
    email: newEmail(),
  });
  const role = { clientCompanyId: client.id, title: 'Estimator', location: 'Geelong' };
  const { id: jobRoleId } = await api('POST', 'admin/job-roles', role);
  const person = { fullName: 'Noor Haddad', email: newEmail() };
  const { id: candidateId } = await api('POST', 'admin/candidates', person);
  const { id } = await api('POST', 'admin/applications', { candidateId, jobRoleId });

  const queue = `/admin/roles/${jobRoleId}/review?at=${id}`;
  await page.goto(queue);
  await press(page, 'Invite to book');
  await press(page, 'Send the invitation');

  const { text } = await agency.mailTo(person.email, /Choose a time to talk about Estimator/);
  await page.setViewportSize(PHONE);
  await page.goto(/\/application\/\w+/.exec(text)[0]);
  await page.getByRole('group', { name: 'Day' }).getByRole('radio').last().check();
  await page.getByRole('group', { name: 'Time' }).getByRole('radio').first().check();
  await press(page, 'Book my call');
  await expect(page.getByText('Phone number is required')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Number to ring').fill('0491 570 158');
  await press(page, 'Book my call');
  await expect(page.getByRole('heading', { name: 'Your call is booked' })).toBeFocused();

  await page.goto(queue);
  await expect(page.getByRole('link', { name: '0491 570 158' })).toBeVisible();
  await press(page, 'Cancel the call');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel the call' }).click();
  await expect(page.getByText('Cancelled. They can choose another time.')).toBeVisible();
});
