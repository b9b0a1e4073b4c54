import { expect, expectAccessible, press, test } from './support/fixtures.ts';

test('the pool is filtered by skill and distance, and the filters live in the address', async ({
  staffPage: page,
  api,
}) => {
  const skill = `Craft ${crypto.randomUUID().slice(0, 8)}`;
  for (const [fullName, location] of [
    ['Nell Near', 'St Kilda'],
    ['Fay Farther', 'Bendigo'],
  ])
    await api('POST', 'admin/candidates', { fullName, location, skills: [skill] });
  const people = page.getByRole('link', { name: /Nell Near|Fay Farther/ });
  const near = page.getByRole('combobox', { name: 'Near' });

  await page.goto('/admin/candidates');
  await press(page, 'Filter');
  await press(page, 'Skills, place and pay');
  await page.getByRole('textbox', { name: 'Skills' }).fill(skill);
  await near.fill('Xanadu');
  await press(page, 'Apply filters');
  await expect(page.getByText('Firstday does not know this place')).toBeVisible();
  await near.fill('melb');
  await page.getByRole('option', { name: 'Melbourne VIC' }).click();
  await press(page, 'Apply filters');
  await expect(people).toHaveText(['Nell Near']);
  await expectAccessible(page);

  await page.reload();
  await press(page, 'Remove filter: Within 25 km of Melbourne VIC');
  await expect(people).toHaveCount(2);
});
