import {
  choose,
  expect,
  expectAccessible,
  follow,
  newEmail,
  press,
  test,
} from './support/fixtures.ts';

const newWord = () => `w${crypto.randomUUID().slice(0, 8)}`;

test('all that match are tagged and assigned at once, but not one that came later', async ({
  staffPage: page,
  api,
}) => {
  const [batch, tag] = [newWord(), newWord()];
  const add = (fullName) => api('POST', 'leads', { fullName, email: newEmail(), tags: [batch] });
  const leads = await Promise.all(Array.from({ length: 26 }, (_, at) => add(`Batch ${at}`)));
  const selectAll = async (total) => {
    await page.getByRole('checkbox', { name: 'Select this page' }).check();
    await press(page, `Select all ${total} that match`);
    await expect(page.getByText(`${total} leads selected`)).toBeVisible();
  };

  await page.goto('/admin/leads');
  await press(page, 'Filter');
  await page.getByRole('combobox', { name: 'Tag', exact: true }).selectOption(batch);
  // A filter clears the ticks as it applies, and the total may be the same without it.
  await expect(page.getByText(`Tag: ${batch}`)).toBeVisible();
  await expect(page.getByText('1–24 of 26')).toBeVisible();
  await selectAll(26);
  leads.push(await add('Batch Late'));
  await press(page, 'Tags');
  await page.getByRole('combobox', { name: 'Add tags' }).fill(tag);
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await press(page, 'Apply');
  await expect(page.getByText('26 leads updated')).toBeVisible();
  expect(await api('GET', 'leads/tags')).toContainEqual({ name: tag, count: 26 });

  await press(page, 'Unassigned');
  await expect(page).toHaveURL(/assignedTo/);
  await expect(page.getByRole('button', { name: 'Unassigned', pressed: true })).toBeVisible();
  await expect(page.getByText('1–24 of 27')).toBeVisible();
  await selectAll(27);
  await press(page, 'Assign');
  await choose(page, 'Assigned to', 'owner@example.com');
  await press(page, 'Apply');
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await press(page, 'Mine');
  await expect(page.getByText('1–24 of 27')).toBeVisible();
  await api('POST', 'leads/bulk-delete', { ids: leads.map(({ id }) => id) });
});

test('a view keeps its filter and columns, apart from the person’s own', async ({
  staffPage: page,
  api,
}) => {
  const [tag, name] = [newWord(), newWord()];
  const { id } = await api('POST', 'admin/candidates', { fullName: `Viv ${name}` });
  const heading = (label) => page.getByRole('columnheader', { name: new RegExp(label, 'i') });
  async function toggleColumn(label) {
    await press(page, 'Columns');
    await page.getByRole('menuitemcheckbox', { name: label }).click();
    await page.keyboard.press('Escape');
  }

  await page.goto(`/admin/candidates/${id}/show`);
  await press(page, 'Add tag');
  await page.keyboard.type(tag);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Edit tags' })).toBeFocused();
  await expect(page.getByText(`Added the tag ${tag}`)).toBeVisible();

  await page.goto(`/admin/candidates?filter={"tags":["${tag}"]}`);
  await toggleColumn('Phone');
  await press(page, 'Save view');
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await press(page, 'Save');
  await expect(page.getByRole('link', { name, exact: true })).toHaveAttribute(
    'aria-current',
    'page',
  );
  await toggleColumn('Skills');
  await press(page, 'Update view');
  await expect(page.getByText('View updated')).toBeVisible();
  await expectAccessible(page);

  await follow(page, 'All');
  await page.reload();
  await expect(heading('Phone')).toBeVisible();
  await expect(heading('Skills')).toBeVisible();
  await press(page, 'Columns');
  await page.getByRole('menuitem', { name: 'Reset columns' }).click();
  await page.keyboard.press('Escape');
  await expect(heading('Phone')).toBeHidden();

  await follow(page, name);
  await expect(page.getByRole('row')).toHaveCount(2);
  await expect(heading('Phone')).toBeVisible();
  await expect(heading('Skills')).toBeHidden();
  await press(page, 'Edit view');
  await press(page, 'Delete view');
  await press(page, 'Delete');
  await expect(page.getByRole('link', { name, exact: true })).toBeHidden();
  await api('DELETE', `admin/candidates/${id}`);
});
