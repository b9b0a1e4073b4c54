import {
  choose,
  expect,
  expectAccessible,
  follow,
  newEmail,
  OWNER,
  openPage,
  press,
  test,
  testOnFirstStart,
  WITH_OWNER,
} from './support/fixtures.ts';

const heading = (page, name) => page.getByRole('heading', { name, level: 1 });

test('the guard leads to sign-in, and then back to the page asked for', async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(/401/);
  await page.goto('/proposals');
  await expect(page).toHaveURL('/admin/login');
  await press(page, 'Sign In');
  await expect(page.getByText('Invalid email address')).toBeVisible();
  await expect(page.getByText('Password is required')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Email').fill(OWNER.email);
  await page.getByLabel(/^Password/).fill('wrong');
  await press(page, 'Sign In');
  await expect(page.getByText('Login failed')).toBeVisible();
  await page.getByLabel(/^Password/).fill(OWNER.password);
  await press(page, 'Sign In');
  await expect(page).toHaveURL('/admin/proposals');

  await press(page, 'Logout');
  await expect(page).toHaveURL('/admin/login');
  expect((await page.request.get('/api/admin/profile')).status()).toBe(401);
});

test('registration without a link says to ask for an invitation', async ({ page }) => {
  await page.goto('/admin/register');
  await expect(page.getByText('ask for an invitation')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Create Account' })).toBeHidden();
});

test('a client and its job are added, and deleted together', async ({ staffPage: page }) => {
  await page.goto('/admin/clients');
  await follow(page, 'Add New Client');
  await press(page, 'Create Client');
  await expect(page.getByText('Please fill in all required fields')).toBeVisible();
  await page.getByLabel('Company name').fill('Tamar Heat Pumps');
  await page.getByLabel('Contact name').fill('Hamish McLeod');
  await page.getByLabel(/^Email/).fill(newEmail());
  await expectAccessible(page);
  await press(page, 'Create Client');
  await expect(page.getByText('Client Tamar Heat Pumps created successfully!')).toBeVisible();

  await follow(page, 'Add Job');
  await press(page, 'Create Job');
  await expect(
    page.getByText('Please fill in the required fields (Title and Location)'),
  ).toBeVisible();
  await page.getByLabel('Title').fill('Heat Pump Adviser');
  await page.getByLabel('Location').fill('Launceston');
  await page.getByLabel('Minimum salary').pressSequentially('70k');
  await press(page, 'Create Job');
  await expect(
    page.getByText('Job Heat Pump Adviser created successfully for Tamar Heat Pumps!'),
  ).toBeVisible();
  await expect(page.getByRole('row', { name: /Heat Pump Adviser/ })).toContainText('$70,000+');
  await page.getByRole('button', { name: /change the status of Heat Pump Adviser/ }).click();
  await page.getByRole('menuitem', { name: 'Paused' }).click();
  await expect(page.getByText('Job status updated successfully')).toBeVisible();

  await follow(page, 'Clients');
  await openPage(page, 'Tamar Heat Pumps');
  await press(page, 'Delete Tamar Heat Pumps');
  await expect(page.getByRole('dialog')).toContainText('1 job role and 0 unsigned proposals');
  await press(page, 'Delete');
  await expect(page.getByText('Client deleted successfully')).toBeVisible();
  await expect(heading(page, 'Clients')).toBeVisible();
});

test('a candidate is added, noted and edited', async ({ staffPage: page }) => {
  await page.goto('/admin/candidates/create');
  await page.getByLabel('Full name').fill('Noah Fraser');
  await page.getByLabel('Skills').pressSequentially('Xero, Job scheduling');
  await page.getByLabel('Link to resume').fill('https://example.com/noah.pdf');
  await press(page, 'Create Candidate');
  await expect(page.getByText('Job scheduling', { exact: true })).toBeVisible();

  await page.getByRole('textbox', { name: 'Note' }).fill('Can start Monday');
  await press(page, 'Save Note');
  await expect(page.getByRole('listitem').filter({ hasText: 'Added a note' })).toContainText(
    'Can start Monday',
  );

  await follow(page, 'Edit');
  await page.getByLabel('Years of experience').fill('7');
  await press(page, 'Save Changes');
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('7 years');
  await expectAccessible(page);
});

test('a stale form keeps both what was typed and the colleague’s change', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/409/);
  const { id } = await api('POST', 'leads', { fullName: 'Wei Zhang', email: newEmail() });
  await page.goto(`/admin/leads/${id}`);
  await page.getByLabel('Company').fill('Kestrel Security');
  await api('PUT', `leads/${id}`, { phone: '0491 570 110' });

  await press(page, 'Save Changes');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'Someone else changed this',
  );
  await expect(page.getByLabel('Phone')).toHaveValue('0491 570 110');
  await press(page, 'Save Changes');
  await expect(page.getByText('Changes saved')).toBeVisible();
  await page.close();
  expect(await api('GET', `leads/${id}`)).toMatchObject({
    companyName: 'Kestrel Security',
    phone: '0491 570 110',
  });
});

test('a failed save shows its reason and keeps what was typed', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/409|ERR_FAILED/);
  const { email } = await api('POST', 'leads', { fullName: 'First', email: newEmail() });
  await page.goto('/admin/leads/create');
  await page.getByLabel('Full name').fill('Second');
  await page.getByLabel('Email').fill(email);
  await choose(page, 'Source', 'Referral');
  await press(page, 'Create Lead');
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription(
    'A lead with this email already exists',
  );

  await page.getByLabel('Email').fill(newEmail());
  await page.route('**/api/leads', (route) => route.abort(), { times: 1 });
  await press(page, 'Create Lead');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('could not be reached');
  await press(page, 'Create Lead');
  await expect(heading(page, 'Second')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('Referral');
});

test('the Outbox shows a refused message with its error, and Retry sends it', async ({
  staffPage: page,
  api,
  agency,
}) => {
  const contactEmail = newEmail();
  agency.mailbox.refusals.set(contactEmail, 550);
  const { proposal } = await api('POST', 'proposals', { clientName: 'Bounced', contactEmail });
  await api('POST', `admin/proposals/${proposal.id}/send-email`);

  await page.goto('/admin/outbox');
  const line = page.getByRole('listitem').filter({ hasText: contactEmail });
  await expect(line).toContainText(/Mailbox unavailable.*Failed/);
  await expectAccessible(page);
  agency.mailbox.refusals.clear();
  await line.getByRole('button', { name: 'Retry' }).click();
  await expect(line).toContainText('Sent');
  await agency.mailTo(contactEmail, /Your proposal/);

  await line.getByRole('link').click();
  await expect(
    page.frameLocator('iframe').getByRole('link', { name: 'Review and sign' }),
  ).toBeVisible();
  expect((await api('GET', `proposals/${proposal.id}`)).tracking.emailOpens).toBe(0);
});

test('whoever sends a proposal is soon told if it could not be delivered', async ({
  staffPage: page,
  api,
  agency,
}) => {
  const contactEmail = newEmail();
  agency.mailbox.refusals.set(contactEmail, 451);
  const { proposal } = await api('POST', 'proposals', { clientName: 'Delayed', contactEmail });
  await page.goto(`/admin/proposals/${proposal.id}/show`);
  await press(page, 'Send Proposal');
  await page.getByRole('dialog').getByRole('button', { name: 'Send Proposal' }).click();
  await expect(page.getByText('1 email could not be delivered yet')).toBeVisible();

  await follow(page, 'See why');
  await page
    .getByRole('listitem')
    .filter({ hasText: contactEmail })
    .getByRole('button', { name: 'Delete' })
    .click();
  await press(page, 'Delete');
  await expect(page.getByText('could not be delivered yet')).toBeHidden();
});

const testOffline = testOnFirstStart({ ...WITH_OWNER, SMTP_URL: '' });

testOffline(
  'with no mail server, whoever sends a proposal is told so and given its link',
  async ({ staffPage: page }) => {
    await page.goto('/admin/proposals/create');
    await page.getByLabel('Company name').fill('Walk-in');
    await expect(page.getByRole('button', { name: 'Send Proposal' })).toBeDisabled();
    await page.getByLabel('Contact email').fill(newEmail());
    await press(page, 'Send Proposal');

    const dialog = page.getByRole('dialog', { name: 'The email was held, not sent' });
    await page.goto(await dialog.getByLabel('Proposal link').inputValue());
    await expect(page.getByRole('heading', { name: 'Accept & Sign' })).toBeVisible();
  },
);

test('terms edited in Settings reach the next proposal', async ({ staffPage: page, api }) => {
  await page.goto('/admin/settings?tab=proposals');
  await press(page, 'Remove term 5');
  await press(page, 'Add a term');
  const term = page.getByRole('group', { name: /^term/ }).last();
  await expect(term.getByLabel('Heading')).toHaveValue('');
  await term.getByLabel('Heading').fill('Governing law');
  await term.getByLabel('Text').fill('The law of Victoria applies.');
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Business' }).click();
  await expect(page.getByRole('dialog', { name: 'Leave without saving?' })).toBeVisible();
  await press(page, 'Cancel');
  await press(page, 'Save Changes');
  await expect(page.getByText('Changes saved')).toBeVisible();
  await page.getByRole('tab', { name: 'Business' }).click();
  await expect(page.getByLabel('Trading name')).toBeVisible();

  const { proposal } = await api('POST', 'proposals', { clientName: 'Walk-in' });
  expect(proposal.document.terms.at(-1)).toEqual({
    heading: 'Governing law',
    text: 'The law of Victoria applies.',
  });
});

test('Swagger UI lists the API', async ({ page }) => {
  await page.goto('/api/docs');
  await page.getByRole('link', { name: 'Leads', exact: true }).click();
  await expect(page.getByText('Convert a lead to a client')).toBeVisible();
});
