import {
  expect,
  expectAccessible,
  follow,
  newEmail,
  PHONE,
  press,
  test,
} from './support/fixtures.ts';

const write = async (api, fields) =>
  (
    await api('POST', 'proposals', {
      clientName: 'Redgum Electrical',
      contactEmail: newEmail(),
      status: 'sent',
      ...fields,
    })
  ).proposal;

test('a number in place of the link finds nothing', async ({ page, api, browserErrors }) => {
  browserErrors.allow(/404/);
  await page.goto(`/proposal/${(await write(api)).id}`);
  await expect(page.getByRole('heading', { name: 'Proposal Not Found' })).toBeVisible();
  await expect(
    page.getByText("The proposal you're looking for doesn't exist or has been removed."),
  ).toBeVisible();
  await expectAccessible(page);
});

test('a draft cannot be signed, and its page is private', async ({ page, api }) => {
  const response = await page.goto((await write(api, { status: 'draft' })).publicUrl);
  await expect(page.getByText('This is a draft.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Accept Proposal & Sign' })).toBeHidden();
  expect(response.headers()).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex, nofollow',
  });
});

test('an edit made while the client reads is shown before they can sign', async ({
  page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/409/);
  const { id, publicUrl } = await write(api, { clientName: '<b>Redgum</b>' });
  await page.goto(publicUrl);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('<b>Redgum</b>');
  await page.getByLabel('Your full name').fill('José O’Brien');
  await api('PATCH', `proposals/${id}`, { investmentAmount: 4000 });

  await press(page, 'Accept Proposal & Sign');
  await expect(page.getByRole('alert')).toContainText('updated after you opened it');
  await expect(page.getByRole('alert').getByRole('deletion')).toHaveText('$3,500');
  await expect(page.getByRole('alert').getByRole('insertion')).toHaveText('$4,000');
  await expect(page.getByLabel('Your full name')).toHaveValue('José O’Brien');
  await expect(page.getByRole('button', { name: 'Accept Proposal & Sign' })).toBeDisabled();
  await page.getByLabel('I have read the updated proposal.').check();
  await press(page, 'Accept Proposal & Sign');
  await expect(page.getByText('Proposal Digitally Signed')).toBeVisible();
  expect(await api('GET', `proposals/${id}`)).toMatchObject({
    version: 2,
    status: 'signed',
    tracking: { proposalViews: 1, confirmedViews: 1 },
  });
});

test('a scanner that opens every link and runs its scripts confirms and changes nothing', async ({
  page,
  api,
  agency,
}) => {
  const { id, contactEmail } = await write(api);
  await api('POST', `admin/proposals/${id}/send-email`);
  const { html } = await agency.mailTo(contactEmail, /Your proposal/);
  await page.clock.install();
  for (const [, link] of html.matchAll(/(?:src|href)="(http[^"]+)"/g)) await page.request.get(link);

  const counted = page.waitForResponse(/track\/view/);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(html.match(/href="(http[^"]+)"/)[1]);
  await counted;
  await page.evaluate(`
    scrollTo(0, 2000);
    for (const type of ['wheel', 'pointerdown', 'keydown']) dispatchEvent(new Event(type));`);
  await page.clock.runFor(60_000);
  const tracking = async () => (await api('GET', `proposals/${id}`)).tracking;
  expect(await api('GET', `proposals/${id}`)).toMatchObject({
    status: 'sent',
    tracking: { confirmedViews: 0 },
  });
  expect(requests.filter((url) => !url.startsWith(agency.url) || url.endsWith('/reading'))).toEqual(
    [],
  );

  await page.mouse.wheel(0, 300);
  await expect.poll(tracking).toMatchObject({ proposalViews: 1, confirmedViews: 1 });
});

test('a client declines on a phone, then asks for a new proposal', async ({ page, api }) => {
  const { id, publicUrl } = await write(api);
  await page.setViewportSize(PHONE);
  await page.goto(publicUrl);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByText('Staff view')).toBeHidden();
  await page.getByText('Not going ahead?').click();
  await page.getByLabel('Why are you declining?').fill('Next quarter.');
  await press(page, 'Decline proposal');
  await expect(page.getByRole('heading', { name: /was declined on/ })).toBeFocused();
  await expectAccessible(page);
  await press(page, 'Ask for a new proposal');
  await expect(page.getByRole('heading', { name: /has been requested/ })).toBeFocused();
  expect(await api('GET', `proposals/${id}`)).toMatchObject({
    declineReason: 'Next quarter.',
    renewalRequestedAt: expect.any(String),
  });
});

test('staff edit a proposal on its page, and compare its versions in the console', async ({
  staffPage: page,
  api,
}) => {
  const { id } = await write(api);
  await page.goto(`/proposal/${id}`);
  await press(page, 'Edit');
  await expect(page.getByRole('heading', { name: 'Edit Proposal Details' })).toBeFocused();
  await expect(page.getByRole('button', { name: 'Accept Proposal & Sign' })).toBeHidden();
  await page.getByLabel('Role title').selectOption('Account Manager');
  await page.getByLabel('Investment amount').fill('4999.95');
  await expectAccessible(page);
  await press(page, 'Save Changes');
  await expect(page.getByText('This is version 2.')).toBeVisible();
  await expect(page.getByText('$4,999.95').first()).toBeVisible();

  await follow(page, 'Open in the console');
  const comparison = page.getByRole('region', { name: 'Compare versions' });
  await expect(comparison.getByRole('insertion')).toHaveText(['Account Manager', '$4,999.95']);
  await expect(page.getByRole('region', { name: 'Engagement' })).toContainText('None yet');
  await page.getByLabel('Remind the client automatically').click();
  await expect(page.getByText('The client will not be reminded.')).toBeVisible();
  await expectAccessible(page);
});

test('the create page previews as staff type, and the dashboard counts the draft', async ({
  staffPage: page,
  api,
}) => {
  const client = { companyName: 'Preview Pumps', contactName: 'Ana Silva', email: newEmail() };
  const { id } = await api('POST', 'admin/client-companies', client);
  await page.goto(`/proposal/create/${id}`);
  const preview = page.getByRole('region', { name: 'What the client will read' });
  await expect(preview).toContainText(/Preview Pumps.*\$3,500GST Inclusive.*valid for 30 days/s);
  await page.getByLabel('Investment amount').fill('4999.95');
  await expect(preview).toContainText('$4,999.95');
  await expectAccessible(page);
  await press(page, 'Save as Draft');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/ Proposal Dashboard$/);
  await page.getByRole('button', { name: /^Draft [1-9]/ }).click();
  await expect(page.getByRole('row', { name: /Preview Pumps/ })).toContainText('$4,999.95');
});

test('a sealed PDF verifies, and a changed one does not', async ({ page, api }) => {
  const { token } = await write(api);
  await api('POST', `proposals/${token}/sign`, { signerName: 'Jo Citizen' });
  const pdf = await (await page.request.get(`/api/proposals/${token}/pdf`)).body();
  await page.goto('/verify');
  const input = page.getByLabel('Drop the PDF here');
  await expect(input).toBeEnabled();
  for (const [buffer, verdict] of [
    [pdf, 'Genuine and unchanged'],
    [Buffer.concat([pdf, Buffer.from(' ')]), 'We did not seal this file'],
  ]) {
    await input.setInputFiles({ name: 'agreement.pdf', mimeType: 'application/pdf', buffer });
    await expect(page.getByRole('heading', { name: verdict })).toBeFocused();
    await expectAccessible(page);
  }
});
