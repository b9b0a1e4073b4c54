import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  newEmail,
  PHONE,
  press,
  test,
} from './support/fixtures.ts';

const unique = (name) => `${name} ${crypto.randomUUID().slice(0, 6)}`;

const addClient = (api, fields) =>
  api('POST', 'admin/client-companies', {
    companyName: unique('Banksia Tiling'),
    contactName: 'Ann Lee',
    email: newEmail(),
    ...fields,
  });

const write = async (api, fields) =>
  (
    await api('POST', 'proposals', {
      clientName: 'Banksia Tiling',
      contactPerson: 'Ann Lee',
      contactEmail: newEmail(),
      status: 'sent',
      ...fields,
    })
  ).proposal;

test('choosing a client fills only the fields that were not touched', async ({
  staffPage: page,
  api,
}) => {
  const first = await addClient(api, { customPrice: 4000_00, roleTitle: 'Account Manager' });
  const second = await addClient(api, { customPrice: 4500_00, contactName: 'Bo Chen' });
  await page.goto('/admin/proposals/create');
  await page.getByLabel('Investment amount').fill('5000');
  await page.getByLabel('Notes for your team').fill('Agreed on the phone');

  for (const { companyName, contactName, email } of [first, second]) {
    await page.getByRole('combobox', { name: 'Client' }).fill(companyName);
    await page.getByRole('option', { name: companyName }).click();
    await expect(page.getByLabel('Company name')).toHaveValue(companyName);
    await expect(page.getByLabel('Contact person')).toHaveValue(contactName);
    await expect(page.getByLabel('Contact email')).toHaveValue(email);
    await expect(page.getByLabel('Investment amount')).toHaveValue('5000');
    await expect(page.getByLabel('Notes for your team')).toHaveValue('Agreed on the phone');
  }
  await press(page, 'Save as Draft');
  await expect(page.getByText('Proposal saved as draft')).toBeVisible();
  expect(await api('GET', `proposals?filter={"clientCompanyId":${second.id}}`)).toMatchObject([
    { investmentAmount: 5000, notes: 'Agreed on the phone', roleTitle: 'Sales Representative' },
  ]);
});

test('a proposal is written from a lead, which stays one until it signs', async ({
  staffPage: page,
  api,
}) => {
  const companyName = unique('Wattle Joinery');
  const lead = await api('POST', 'leads', { fullName: 'Ann Lee', email: newEmail(), companyName });
  await page.goto(`/admin/leads/${lead.id}/show`);
  await press(page, 'Create Proposal');
  await expect(page.getByLabel('Company name')).toHaveValue(companyName);
  await expectAccessible(page);
  await press(page, 'Send Proposal');
  await expect(page.getByText('Proposal sent successfully')).toBeVisible();

  await page.goto(`/admin/leads/${lead.id}/show`);
  await expect(page.getByRole('link', { name: /^Proposal #/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'View client' })).toBeHidden();
  const [{ id, token }] = await api('GET', `proposals?filter={"leadId":${lead.id}}`);
  await api('POST', `proposals/${token}/sign`, { signerName: 'Ann Lee' });
  await page.reload();
  await expect(page.getByRole('link', { name: 'View client' })).toBeVisible();

  await api('DELETE', `proposals/${id}`);
  await page.goto(`/admin/roles/${(await api('GET', `proposals/${id}`)).jobRoleId}/show/brief`);
  await expect(page.getByText('Archived', { exact: true })).toBeVisible();
});

test('pressing Send again while the next page loads writes no second proposal', async ({
  staffPage: page,
  api,
}) => {
  const lead = await api('POST', 'leads', { fullName: 'Ann Lee', email: newEmail() });
  await page.goto(`/admin/leads/${lead.id}/show`);
  await press(page, 'Create Proposal');
  // From within the page, as the form is free for only a moment before the next page replaces it.
  await page.getByRole('button', { name: 'Send Proposal' }).evaluate((button) => {
    const again = new MutationObserver(() => {
      if (button.disabled) return;
      again.disconnect();
      button.form.requestSubmit(button);
    });
    again.observe(button, { attributeFilter: ['disabled'] });
  });
  await press(page, 'Send Proposal');
  await expect(page.getByRole('heading', { name: /Proposal Dashboard/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Ann Lee' }).first()).toBeVisible();
  expect(await api('GET', `proposals?filter={"leadId":${lead.id}}`)).toHaveLength(1);
});

test('sending warns of example details, and says what another address gets', async ({
  staffPage: page,
  api,
}) => {
  const { address } = await api('GET', 'admin/settings/business');
  const example = { address: '1 Example Street, Melbourne VIC 3000' };
  await api('PUT', 'admin/settings/business', example);
  const { id, contactEmail } = await write(api, { status: 'draft' });
  await page.goto(`/admin/proposals/${id}/show`);
  await press(page, 'Send Proposal');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('gives the example address');
  await dialog.getByLabel('Send to').fill(newEmail());
  await expect(dialog).toContainText(`still goes to Ann Lee at ${contactEmail}`);
  await api('PUT', 'admin/settings/business', { address });
});

test('Save Changes with no field touched takes the terms from Settings', async ({
  staffPage: page,
  api,
}) => {
  const { publicUrl } = await write(api);
  const { proposalTerms } = await api('GET', 'admin/settings/business');
  const added = { heading: 'Travel', text: 'We pay for travel to interviews.' };
  await api('PUT', 'admin/settings/business', { proposalTerms: [...proposalTerms, added] });
  await page.goto(publicUrl);
  for (const outcome of ['This is version 2.', 'Version 2 is up to date.']) {
    await press(page, 'Edit');
    await press(page, 'Save Changes');
    await expect(page.getByText(outcome)).toBeVisible();
    await expect(page.getByText(added.text)).toBeVisible();
  }
  await api('PUT', 'admin/settings/business', { proposalTerms });
});

test('a client sees the fee that they declined, and staff are told so', async ({
  staffPage: page,
  api,
}) => {
  const { id, token, publicUrl } = await write(api, { investmentAmount: 4250 });
  await api('POST', `proposals/${token}/decline`, { reason: 'Too dear' });
  await api('PATCH', `proposals/${id}`, { investmentAmount: 3000 });
  await page.setViewportSize(PHONE);
  await page.goto(`/admin/proposals/${id}/show`);
  await expect(page.getByText(/the client sees version 1.*\$4,250/)).toBeInViewport();
  await expect(page.getByRole('option', { name: /^Version 2/ })).toHaveCount(2);
  await expectNoSidewaysScroll(page);

  // The console would otherwise go on asking, and be refused.
  await page.goto('about:blank');
  await page.context().clearCookies();
  await page.goto(publicUrl);
  await expect(page.getByRole('article')).toContainText('$4,250');
  await expect(page.getByRole('article')).not.toContainText('$3,000');
});
