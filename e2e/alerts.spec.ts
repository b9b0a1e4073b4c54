import { expect, expectAccessible, newEmail, OWNER, press, test } from './support/fixtures.ts';

test('alerts are dismissed together and restored, and a member chooses their mail', async ({
  staffPage: page,
  api,
}) => {
  const word = `Stocktake${Date.now()}`;
  for (const day of ['Monday', 'Tuesday', 'Friday'])
    await api('POST', 'alerts', { message: `${word} on ${day}` });
  await page.goto(`/admin/alerts?filter=${JSON.stringify({ q: word })}`);
  const lines = page.getByRole('listitem').filter({ hasText: word });
  await press(page, 'Dismiss all 3');
  await expect(lines).toHaveCount(0);
  await press(page, 'Undo');
  await page.getByRole('checkbox', { name: `Select ${word} on Monday` }).check();
  await expectAccessible(page);
  await page
    .getByRole('group', { name: 'Selection' })
    .getByRole('button', { name: 'Dismiss' })
    .click();
  await expect(lines).toHaveCount(2);

  await page.getByRole('link', { name: 'Choose your emails' }).click();
  const invoices = page.getByRole('group', { name: 'Invoices' });
  await invoices.getByRole('button', { name: 'Daily digest' }).click();
  await expect(page.getByText('Invoices: daily digest')).toBeVisible();
  const { choices } = await api('GET', 'admin/profile/alerts');
  await api('PUT', 'admin/profile/alerts', { choices: [{ kind: 'invoices', channel: 'at_once' }] });
  expect(choices).toContainEqual({ kind: 'invoices', channel: 'digest' });
  await expectAccessible(page);
});

test('a colleague is mentioned from the keyboard, and emailed the note', async ({
  staffPage: page,
  api,
  agency,
  playwright,
}) => {
  const email = newEmail();
  const { url } = await api('POST', 'admin/invitations', { email, role: 'recruiter' });
  const colleague = await playwright.request.newContext({ baseURL: agency.url });
  const token = new URL(url).searchParams.get('token');
  const account = { email, firstName: 'Zoë', lastName: 'Quill', password: OWNER.password, token };
  await expect(await colleague.post('/api/admin/register', { data: account })).toBeOK();
  await colleague.dispose();
  const [{ id }] = await api('GET', `admin/staff?filter=${JSON.stringify({ q: email })}`);
  try {
    const lead = await api('POST', 'leads', { fullName: 'Ravi Menon', email: newEmail() });
    await page.goto(`/admin/leads/${lead.id}/show`);
    const note = page.getByRole('textbox', { name: 'Note', exact: true });
    await note.pressSequentially('@Nobody or @zoe');
    await expect(page.getByRole('listbox', { name: 'Colleagues' })).toContainText('Zoë Quill');
    await expect(page.getByText('@Nobody notifies nobody')).toBeVisible();
    await expectAccessible(page);
    await note.press('Enter');
    await note.pressSequentially('please ring');
    await press(page, 'Save Note');
    await expect(page.locator('mark')).toHaveText('@Zoë Quill');
    const mail = await agency.mailTo(email, /mentioned you in a note on Ravi Menon/);
    expect(mail.text).toContain('@Nobody or @Zoë Quill please ring');
  } finally {
    await api('PUT', `admin/staff/${id}`, { isActive: false });
  }
});
