import { moveRightByKeyboard } from './support/board.ts';
import { expect, expectAccessible, follow, newEmail, press, test } from './support/fixtures.ts';

test('people move on a role’s board and in its table, and a colleague’s move stands', async ({
  staffPage: page,
  api,
}) => {
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Wattle Roofing',
    contactName: 'Jo Citizen',
    email: newEmail(),
  });
  const role = await api('POST', 'admin/job-roles', {
    clientCompanyId: client.id,
    title: 'Roofer',
    location: 'Geelong',
    minYearsExperience: 10,
  });
  const ids = {};
  for (const [fullName, yearsExperience] of [
    ['Ada Slate', 2],
    ['Ben Gable', 9],
    ['Cy Ridge', 5],
  ]) {
    const candidate = await api('POST', 'admin/candidates', {
      fullName,
      yearsExperience,
      email: newEmail(),
    });
    const joining = { candidateId: candidate.id, jobRoleId: role.id };
    ids[fullName] = (await api('POST', 'admin/applications', joining)).id;
  }
  const stageOf = async (name) => (await api('GET', `admin/applications/${ids[name]}`)).stage;

  await page.goto(`/admin/roles/${role.id}/show`);
  const column = (name) => page.getByRole('region', { name, exact: true });
  await expect(column('New')).toContainText(/Ben Gable.*Cy Ridge.*Ada Slate/);
  await moveRightByKeyboard(page, 'Ben Gable', ['To call']);
  await expect(column('To call')).toContainText('Ben Gable');
  await expect.poll(() => stageOf('Ben Gable')).toBe('to_call');

  await follow(page, 'Table');
  await page.getByRole('checkbox', { name: 'Select all 3' }).check();
  await expectAccessible(page);
  await press(page, 'Turn down');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Turn down 3 people');
  await api('PUT', `admin/applications/${ids['Cy Ridge']}`, { stage: 'screened' });
  await dialog.getByRole('button', { name: 'Turn down' }).click();
  await expect(page.getByRole('alert').filter({ hasText: 'Turned down 2 people' })).toContainText(
    'Passed over Cy Ridge',
  );
  expect(await Promise.all(Object.keys(ids).map(stageOf))).toEqual([
    'rejected',
    'rejected',
    'screened',
  ]);
});
