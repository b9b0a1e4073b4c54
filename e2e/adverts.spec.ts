import { expect, expectAccessible, newEmail, press, test } from './support/fixtures.ts';

test('an unnamed client is warned of, refused in the title, and holds back its advert', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Plover Blinds',
    contactName: 'Jo Citizen',
    email: newEmail(),
  });
  const role = await api('POST', 'admin/job-roles', {
    clientCompanyId: client.id,
    title: 'Curtain Fitter',
    location: 'Geelong',
  });
  const panel = page.getByRole('region', { name: 'Advert' });
  await page.goto(`/admin/roles/${role.id}/show/advert`);
  await press(page, 'Publish');
  await page
    .getByRole('textbox', { name: 'Advert' })
    .fill('Join Plover, in the Kestrel Park estate.');
  await expect(page.getByRole('dialog')).toContainText(
    '“Plover”, which is part of the client’s name',
  );
  await press(page, 'Publish advert');
  await expect(panel).toContainText('“Plover”');

  await page.goto(`/admin/roles/${role.id}`);
  browserErrors.allow(/status of 400/);
  await page.getByLabel('Title').fill('Fitter at Plover Blinds');
  await press(page, 'Save Changes');
  await expect(page.getByLabel('Title')).toHaveAccessibleDescription(
    /The title names Plover Blinds/,
  );
  await page.getByLabel('Title').fill('Blind Fitter');
  await page.getByLabel('Fully remote').check();
  await press(page, 'Save Changes');
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('Fully remote');

  await page.goto('/');
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Jobs' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Blind Fitter' })).toContainText(
    'Fully remote',
  );

  await api('PUT', `admin/client-companies/${client.id}`, { companyName: 'Kestrel Park' });
  await page.goto(`/admin/roles/${role.id}/show/advert`);
  await expect(panel).toContainText(/Not on the site.*names Kestrel Park/);
  await expectAccessible(page);
});
