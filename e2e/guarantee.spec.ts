import { expect, expectAccessible, newEmail, PHONE, press, test } from './support/fixtures.ts';

test('on a phone, staff check in with a hire, and a claim brings back a runner-up', async ({
  staffPage: page,
  api,
}) => {
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Sunward Solar',
    contactName: 'Jo Citizen',
    email: newEmail(),
  });
  const role = { clientCompanyId: client.id, title: 'Solar Consultant', location: 'Geelong' };
  const { id: jobRoleId } = await api('POST', 'admin/job-roles', role);
  const matches = [];
  for (const fullName of ['Hana Hired', 'Rory Second', 'Una Third']) {
    const { id } = await api('POST', 'admin/candidates', { fullName, email: newEmail() });
    matches.push(await api('POST', 'admin/matches', { jobRoleId, candidateId: id }));
  }
  await api('POST', `admin/job-roles/${jobRoleId}/share`, {});
  const startDate = new Date(Date.now() - 8 * 864e5).toISOString().slice(0, 10);
  await api('POST', 'admin/placements', { matchId: matches[0].id, startDate, feeCents: 3500_00 });

  await page.setViewportSize(PHONE);
  await page.goto(`/admin/roles/${jobRoleId}/show`);
  const hire = page.getByRole('group', { name: 'Check in with Hana Hired' });
  await hire.getByRole('button', { name: 'Going well' }).click();
  await expect(hire.getByRole('button', { name: 'Undo' })).toBeFocused();
  await expectAccessible(page);

  await press(page, 'Record a claim');
  await page.getByLabel('What happened').fill('Took another offer.');
  await page.getByRole('checkbox', { name: /Una Third/ }).uncheck();
  await press(page, 'Reopen the role');
  const runnersUp = page.getByRole('region', { name: 'Runners-up' });
  await expect(runnersUp).toContainText('Rory Second');
  await expect(runnersUp).not.toContainText('Una Third');
  await expect(hire).toBeHidden();
});
