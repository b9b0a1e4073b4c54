import { expect, expectAccessible, follow, newEmail, press, test } from './support/fixtures.ts';

const newName = () => `Ida ${crypto.randomUUID().slice(0, 8)}`;

test('a deletion is undone from its toast, and again from the record’s address', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/404/);
  const fullName = newName();
  const { id } = await api('POST', 'leads', { fullName, email: newEmail() });
  await page.goto(`/admin/leads?filter=${JSON.stringify({ q: fullName })}`);
  await press(page, `Delete ${fullName}`);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(
    'You can restore this lead from Recently deleted for 30 days.',
  );
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await press(page, 'Undo');
  await press(page, 'Open the lead');
  await expect(page).toHaveURL(new RegExp(`/leads/${id}/show`));

  await api('DELETE', `leads/${id}`);
  await page.reload();
  await expect(page.getByRole('heading', { name: `${fullName} was deleted` })).toBeVisible();
  await expect(page).toHaveTitle(/^Deleted lead/);
  await expectAccessible(page);
  await press(page, `Restore ${fullName}`);
  await expect(page.getByText('Restored the lead, which had been deleted')).toHaveCount(2);
});

test('Recently deleted merges a lead who has enquired again, and erases another', async ({
  staffPage: page,
  api,
}) => {
  const [family, email] = [newName(), newEmail()];
  const [returning, erased] = [`${family} Back`, `${family} Gone`];
  for (const lead of [
    { fullName: returning, email },
    { fullName: erased, email: newEmail() },
  ])
    await api('DELETE', `leads/${(await api('POST', 'leads', lead)).id}`);
  await api('POST', 'leads', { fullName: 'Ida Newer', email });

  await page.goto(`/admin/deleted?filter=${JSON.stringify({ q: family })}`);
  await expect(page.getByRole('listitem').filter({ hasText: erased })).toContainText(
    '30 days left',
  );
  await expectAccessible(page);
  await press(page, `Restore ${returning}`);
  await expect(page.getByRole('dialog')).toContainText('Ida Newer');
  await press(page, 'Restore and merge');
  await expect(page.getByRole('alert')).toContainText('was merged into it');

  await press(page, `More actions for ${erased}`);
  await page.getByRole('menuitem', { name: 'Erase everywhere' }).click();
  await press(page, 'Erase for good');
  await expect(page.getByRole('heading', { name: 'Nothing matches' })).toBeVisible();
});

test('a spam wave is reviewed from Today, cleared around a real lead, and brought back', async ({
  staffPage: page,
  api,
  agency,
}) => {
  const real = newName();
  const spam = ['One', 'Two', 'Three'].map((n) => ({
    fullName: `Seo ${n}`,
    phone: '0491 570 006',
  }));
  const ids = [];
  for (const lead of [...spam, { fullName: real }])
    ids.push((await api('POST', 'leads', { ...lead, email: newEmail() })).id);
  // A real flood would set aside the forms of this worker's later tests.
  const setAside = 'UPDATE leads SET set_aside_at = created_at WHERE id = ANY($1)';
  await agency.product.query(setAside, [ids]);
  try {
    await page.goto('/admin');
    await expect(page.getByText(/^4 leads came in a flood.* 1 looks real/)).toBeVisible();
    await page.locator('a[href="/admin/spam"]').click();
    await expect(page.getByText('Same phone')).toHaveCount(3);
    await expectAccessible(page);
    await follow(page, real);
    await expect(page.getByRole('dialog').getByText('1 of 4')).toBeVisible();
    await page.keyboard.press('Escape');

    await press(page, 'Clear the spam');
    await expect(page.getByRole('checkbox', { name: `Keep ${real}` })).toBeChecked();
    await expectAccessible(page);
    await press(page, 'Delete');
    await expect(page.getByText('3 leads deleted, and 1 kept')).toBeVisible();
    await press(page, 'Undo');
    await expect(page.getByText('3 leads restored')).toBeVisible();
    await expect(page.getByText('Same phone')).toHaveCount(3);
  } finally {
    await page.close();
    await api('POST', 'leads/bulk-delete', { ids });
  }
});
