import { expect, expectAccessible, newEmail, PHONE, press, test } from './support/fixtures.ts';

test('an applicant uses their own page, and closing the role answers the rest', async ({
  staffPage: page,
  agency,
  api,
  request,
}) => {
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Sunward Solar',
    contactName: 'Jo Citizen',
    email: newEmail(),
  });
  const fields = { clientCompanyId: client.id, title: 'Solar Consultant', location: 'Geelong' };
  const { id } = await api('POST', 'admin/job-roles', fields);
  const { slug } = await api('PUT', `admin/job-roles/${id}/advert`, { advert: 'Join us.' });
  const people = ['Hal Rivers', 'Ana Petrov', 'Lee Park'].map((fullName) => ({
    fullName,
    email: newEmail(),
    phone: '0491 570 157',
    location: 'Geelong',
  }));
  for (const multipart of people)
    await request.post(`/api/jobs/${slug}/applications`, { multipart });
  const [hal, ana] = people;
  const openLink = async (email, subject) =>
    page.goto(/http\S+\/application\/\w+/.exec((await agency.mailTo(email, subject)).text)[0]);

  await page.setViewportSize(PHONE);
  await openLink(hal.email, /received/);
  await page
    .getByLabel('New resume')
    .setInputFiles({ name: 'hal.txt', mimeType: 'text/plain', buffer: Buffer.from('Hal Rivers') });
  await press(page, 'Send resume');
  await expect(page.getByText('We have hal.txt')).toBeVisible();
  await press(page, 'Yes, keep me in mind');
  await expect(page.getByText('you agreed that we may keep')).toBeVisible();
  await press(page, 'Withdraw my application');
  await expectAccessible(page);
  await press(page, 'Yes, withdraw');
  await expect(page.getByRole('heading', { name: 'You have withdrawn' })).toBeFocused();

  await page.goto(`/admin/roles/${id}/show/brief`);
  await page.getByRole('button', { name: /change the status of Solar Consultant/ }).click();
  await page.getByRole('menuitem', { name: 'Closed' }).click();
  await page.getByRole('link', { name: 'Answer the 2 people who remain' }).click();
  await press(page, 'Answer them');
  const dialog = page.getByRole('dialog', { name: 'Turn down 2 people' });
  await expect(dialog.getByRole('region', { name: 'The email' })).toContainText('Hi Ana,');
  await expectAccessible(page);
  await press(dialog, 'Turn down');
  await press(page, 'Recall all');
  await press(page, 'Answer them');
  const again = page.getByRole('dialog', { name: 'Answer 2 people' });
  await again.getByLabel('Email now').check();
  await press(again, 'Answer');
  await expect(page.getByText('2 emails go now')).toBeVisible();

  await openLink(ana.email, /^Your application for/);
  await expect(page.getByRole('heading', { name: 'Not this time' })).toBeVisible();
});
