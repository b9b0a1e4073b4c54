import { readFile } from 'node:fs/promises';
import { zipSync } from 'fflate';
import { expect, expectAccessible, follow, newEmail, press, test } from './support/fixtures.ts';
import { fromMenu } from './support/menus.ts';

async function downloadOf(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return readFile(await download.path(), 'utf8');
}

const upload = (page, text) =>
  page
    .getByLabel('Drop a spreadsheet here')
    .setInputFiles({ name: 'expo.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test('a list is previewed, corrected and imported, its skipped row is fixed, and it is exported again', async ({
  staffPage: page,
  browserErrors,
}) => {
  browserErrors.allow(/400/);
  await page.goto('/admin/leads');
  await follow(page, 'Import');
  await upload(page, '%PDF-1.7');
  await expect(page.getByRole('alert')).toContainText('This file is a PDF');
  await press(page, 'Choose another file');

  await upload(
    page,
    'Name;Email;Firm\n=1+1;one@expo.example;Expo Solar\nTwo;two.expo.example;Expo Solar\n',
  );
  const outcome = page.getByRole('region', { name: 'What will happen' });
  await expect(outcome).toContainText(
    /To create 1.*To skip 1.*Row 3 Email “two.expo.example” is not/s,
  );
  await page.getByLabel('Import Firm as').selectOption('Company');
  await expect(outcome).toContainText('one@expo.example · Expo Solar');
  await expectAccessible(page);
  await press(page, 'Import 1 lead');
  await expect(page.getByRole('region', { name: 'Import finished' })).toContainText('Created 1');

  const skipped = await downloadOf(page, () => press(page, 'Download them to fix'));
  await press(page, 'Choose another file');
  await upload(page, skipped.replaceAll('two.expo', 'two@expo'));
  await expect(page.getByLabel('Import Firm as')).toHaveValue('companyName');
  await press(page, 'Import 1 lead');
  await follow(page, 'See your leads');

  await page.getByLabel('Search leads').fill('expo.example');
  await expect(page).toHaveURL(/expo/);
  // The address changes a moment before the page does.
  await expect(page.getByRole('link', { name: 'Export' })).toHaveAttribute('href', /expo\.example/);
  const lines = (await downloadOf(page, () => follow(page, 'Export'))).trim().split('\r\n');
  expect(lines.slice(1)).toEqual([
    expect.stringContaining(',Two,two@expo.example,'),
    expect.stringContaining(`,'=1+1,one@expo.example,,Expo Solar,`),
  ]);
});

test('roles are imported with their dates in the order that staff choose, which is remembered', async ({
  staffPage: page,
}) => {
  const file = `Job Title,Firm,Contact Email,Date Added,Desk\nKiln Operator,Ochre Works,${newEmail()},12/03/2026,North\n`;
  await page.goto('/admin/roles');
  await follow(page, 'Import');
  await upload(page, file);
  await page.getByLabel('Import Firm as').selectOption('Client');
  const outcome = page.getByRole('region', { name: 'What will happen' });
  const dates = page.getByRole('region', { name: 'Dates' });
  await expect(outcome).toContainText(/1 new client will be added.*is left out: “Desk”/s);
  await expect(dates).toContainText('is 12 March 2026. This column could be either.');
  await page.getByLabel('Month first').check();
  await expect(dates).toContainText('is 3 December 2026');
  await expectAccessible(page);
  await press(page, 'Import 1 role');
  await expect(page.getByRole('region', { name: 'Import finished' })).toContainText('Created 1');

  await press(page, 'Choose another file');
  await upload(page, file);
  await expect(outcome).toContainText('Already here 1');
  await expect(page.getByLabel('Month first')).toBeChecked();
  await press(page, 'Match afresh');
  await expect(page.getByLabel('Import Firm as')).toHaveValue('');
});

test('a suggested duplicate is merged, and then the person is downloaded and erased', async ({
  staffPage: page,
  api,
}) => {
  const person = { fullName: 'Dee Double', phone: '0491 572 549' };
  const first = await api('POST', 'admin/candidates', {
    ...person,
    email: newEmail(),
    notes: 'First note',
  });
  const second = await api('POST', 'admin/candidates', {
    ...person,
    email: newEmail(),
    location: 'Hobart',
    notes: 'Second note',
  });
  await page.goto('/admin/candidates');
  await follow(page, 'Duplicates');
  await page
    .getByRole('listitem')
    .filter({ hasText: first.email })
    .getByRole('link', { name: 'Compare and merge' })
    .click();
  await page.getByRole('radio', { name: second.email }).check();
  await expectAccessible(page);
  await press(page, 'Merge into one candidate');

  await expect(page).toHaveURL(`/admin/candidates/${first.id}/show`);
  await expect(page.getByRole('region', { name: 'Details' })).toContainText(second.email);
  await expect(page.getByRole('region', { name: 'History' })).toContainText(
    /Second note.*First note/s,
  );
  const held = JSON.parse(await downloadOf(page, () => fromMenu(page, 'Download their data')));
  expect(held.candidates).toMatchObject([{ location: 'Hobart' }]);

  await fromMenu(page, 'Erase everywhere');
  await expect(page.getByRole('dialog')).toContainText(
    'Signed agreements and invoices are business records',
  );
  await expectAccessible(page);
  await press(page, 'Erase for good');
  await expect(page).toHaveURL('/admin/candidates');
  expect(await api('GET', 'admin/search?q=Dee%20Double')).toEqual([]);
});

test('an erasure waits for a zip, whose page shows when a colleague has discarded it', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/404/);
  const { id } = await api('POST', 'admin/candidates', { fullName: 'Zed Zipped' });
  const buffer = Buffer.from(zipSync({ 'cv.txt': Buffer.from('Zed Zipped') }));
  const sent = await page.request.post('/api/admin/resume-archives', {
    multipart: { file: { name: 'move.zip', mimeType: 'application/zip', buffer } },
  });
  await page.goto(`/admin/candidates/${id}/show`);
  await fromMenu(page, 'Erase everywhere');
  await expect(page.getByRole('dialog')).toContainText('cannot be erased yet');
  await expectAccessible(page);
  await follow(page, 'Open move.zip');
  await expect(page.getByRole('button', { name: 'Import 1 file' })).toBeVisible();

  await api('DELETE', `admin/resume-archives/${(await sent.json()).id}`);
  await expect(page.getByRole('note')).toContainText('has been discarded');
  await page.goBack();
  await fromMenu(page, 'Erase everywhere');
  await press(page, 'Erase for good');
  await expect(page).toHaveURL('/admin/candidates');
});

test('a client whose contact was erased can still be edited', async ({ staffPage: page, api }) => {
  const lead = await api('POST', 'leads', {
    fullName: 'Gone Away',
    companyName: 'Left Behind Co',
    email: newEmail(),
    status: 'client',
  });
  await api('DELETE', `leads/${lead.id}/personal-data`);
  await page.goto(`/admin/clients/${lead.clientCompanyId}`);
  await page.getByLabel('Industry').fill('Solar');
  await press(page, 'Save Changes');
  await expect(page.getByRole('region', { name: 'Details' })).toContainText(/\[erased\].*Solar/s);
});

test('staff choose which other records lose an erased name', async ({ staffPage: page, api }) => {
  const email = newEmail();
  const lead = await api('POST', 'leads', {
    fullName: 'Walter Ames',
    companyName: 'Ames Roofing',
    email,
    phone: '0491 571 266',
    status: 'client',
  });
  const client = `admin/client-companies/${lead.clientCompanyId}`;
  await api('PUT', client, {
    contactName: 'Nina Park',
    notes: 'Took over from Walter Ames in May.',
  });
  const other = await api('POST', 'leads', {
    fullName: 'Ben Referral',
    email: newEmail(),
    notes: 'Referred by Walter Ames, 0491 571 266.',
  });

  await page.goto(`/admin/leads/${lead.id}/show`);
  await press(page, 'Erase everywhere');
  await expect(page.getByRole('dialog')).toContainText('also held for Nina Park');
  await page.getByRole('checkbox', { name: /Client Ames Roofing/ }).uncheck();
  await page.getByRole('checkbox', { name: /Lead Ben Referral/ }).check();
  await expectAccessible(page);
  await press(page, 'Erase for good');
  await expect(page).toHaveURL(/\/admin\/leads$/);
  expect((await api('GET', `leads/${other.id}`)).notes).toBe('Referred by [erased], [erased].');
  expect((await api('GET', client)).notes).toBe('Took over from Walter Ames in May.');
});
