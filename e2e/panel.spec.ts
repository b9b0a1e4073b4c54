import {
  expect,
  expectAccessible,
  follow,
  newEmail,
  PHONE,
  press,
  test,
} from './support/fixtures.ts';
import { holdUpdates } from './support/live.ts';

test('a list is worked through in the panel, by keys and commands, while a colleague adds to it', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  // An update can ask for the deleted lead before the panel has moved on.
  browserErrors.allow(/404/);
  const companyName = `Firm ${crypto.randomUUID().slice(0, 8)}`;
  const add = (fullName) => api('POST', 'leads', { fullName, companyName, email: newEmail() });
  await Promise.all(Array.from({ length: 26 }, (_, at) => add(`Row ${at + 11}`)));
  const filter = encodeURIComponent(JSON.stringify({ q: companyName, status: 'new' }));
  await page.goto(`/admin/leads?filter=${filter}&sort=fullName&order=ASC`);
  const panel = page.getByRole('dialog', { name: 'Lead Details' });
  async function showing(name, position) {
    await expect(panel.getByRole('heading', { name })).toBeVisible();
    await expect(panel.getByRole('status').first()).toHaveText(position);
  }
  async function command(words) {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Search everything' }).fill(words);
    await page.keyboard.press('Enter');
  }

  const tick = page.getByRole('checkbox', { name: /Row 33/ });
  await tick.check();
  await page.getByRole('link', { name: 'Row 33' }).scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate('scrollY');
  expect(scrolled).toBeGreaterThan(0);
  await page
    .getByRole('row', { name: /Row 33/ })
    .getByText(companyName)
    .click();
  await showing('Row 33', '23 of 26');
  expect(await page.evaluate('scrollY')).toBe(scrolled);

  await expect(panel.getByLabel('Note', { exact: true })).toBeVisible();
  await command('add note');
  await page.keyboard.type('Half a thought');
  await add('Row 99');
  await showing('Row 33', '23 of 27');
  await expect(panel.getByLabel('Note', { exact: true })).toHaveValue('Half a thought');
  await expect(tick).toBeChecked();
  await expectAccessible(page);

  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Search everything' }).fill('client');
  await expect(page.getByRole('option', { selected: true })).toHaveText('Clients');
  await page.getByRole('combobox', { name: 'Search everything' }).fill('don');
  await expect(page.getByRole('option', { name: /Call done/ })).toHaveCount(0);
  await page.keyboard.press('Escape');

  await command('status contacted');
  await showing('Row 33', '26 in the list');
  await press(page, 'Next record');
  await showing('Row 34', '23 of 26');
  // Both before the first can be drawn.
  await page.evaluate(async () => {
    for (const key of ['j', 'j']) {
      const before = location.search;
      dispatchEvent(new KeyboardEvent('keydown', { key }));
      for (let turn = 0; turn < 1_000 && location.search === before; turn++) await null;
    }
  });
  await showing('Row 36', '25 of 26');
  await page.reload();
  await showing('Row 36', '25 of 26');
  await page.keyboard.press('k');
  await showing('Row 35', '24 of 26');

  await press(panel, 'Delete Row 35');
  await press(page, 'Delete');
  await showing('Row 34', '23 of 25');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('link', { name: 'Row 34' })).toBeFocused();
  await page.goBack();
  await showing('Row 34', '23 of 25');
  await follow(page, 'Open full page');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Row 34');
});

test('a field is edited in place, around a colleague’s edits', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/409/);
  const taken = await api('POST', 'leads', { fullName: 'Taken', email: newEmail() });
  const { id } = await api('POST', 'leads', { fullName: 'Ida Place', email: newEmail() });
  const saved = () => api('GET', `leads/${id}`);
  await holdUpdates(page);
  await page.setViewportSize(PHONE);
  await page.goto(`/admin/leads?open=leads-${id}`);
  const box = (name) => page.getByRole('textbox', { name });
  async function edit(name, text) {
    await page.getByRole('button', { name: `Edit ${name}`, exact: true }).press('Enter');
    await box(name).fill(text);
  }

  await edit('email', 'nonsense');
  await page.keyboard.press('Enter');
  await expect(box('email')).toHaveAccessibleDescription('Invalid email address');
  await box('email').fill(taken.email);
  await page.keyboard.press('Enter');
  await expect(box('email')).toHaveAccessibleDescription('A lead with this email already exists');
  await expect(box('email')).toHaveValue(taken.email);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Edit email' })).toBeFocused();

  await edit('phone', '0491 570 156');
  await api('PUT', `leads/${id}`, { companyName: 'First Solar' });
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: '0491 570 156' })).toHaveAttribute('href', /^tel:/);

  await edit('company', 'My Solar');
  await api('PUT', `leads/${id}`, { companyName: 'Their Solar' });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText(/Someone else.*Their Solar/);
  await expectAccessible(page);
  expect((await saved()).companyName).toBe('Their Solar');
  await press(page, 'Use mine');
  await expect(box('company')).toBeHidden();

  await press(page, 'Edit urgency');
  await page.getByRole('option', { name: /High/ }).click();
  await expect(page.getByRole('button', { name: 'Edit urgency' })).toBeFocused();
  expect(await saved()).toMatchObject({
    companyName: 'My Solar',
    phone: '0491 570 156',
    urgencyScore: 3,
  });
});
