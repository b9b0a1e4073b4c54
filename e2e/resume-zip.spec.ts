import { zipSync } from 'fflate';
import { expect, expectAccessible, follow, newEmail, press, test } from './support/fixtures.ts';

test('a zip and its spreadsheet are previewed, imported and reported', async ({
  staffPage: page,
  api,
}) => {
  const zip = zipSync({
    'people.csv': Buffer.from(`Name,Email,Resume file\nIda Marsh,${newEmail()},1.txt`),
    'Files/1.txt': Buffer.from('Ida Marsh\nBookkeeper for ten years'),
  });
  await page.goto('/admin/candidates/import');
  await follow(page, 'Import a zip');
  await page
    .getByLabel('Drop a zip here')
    .setInputFiles({ name: 'move.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await expect(page.getByText('1 of 1 file')).toBeVisible();
  await press(page, 'Import 1 file and the rows');
  await expect(page.getByText('Row 2 names it.')).toBeVisible({ timeout: 20_000 });
  await expectAccessible(page);

  await follow(page, 'Ida Marsh');
  await follow(page, 'Edit');
  await page.getByLabel('Expected salary').pressSequentially('85,000.00');
  await page.getByRole('button', { name: /^Save/ }).click();
  await expect
    .poll(() => api('GET', 'admin/candidates?filter={"q":"Ida Marsh"}'))
    .toMatchObject([{ expectedSalary: 85_000, resumeUrl: expect.stringContaining('/file') }]);
});
