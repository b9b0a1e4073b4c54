import { expect, expectAccessible, newEmail, OWNER, PHONE, press, test } from './support/fixtures';

test('the owner connects Stripe, and a client pays from the link in their invoice', async ({
  agency,
  api,
  browser,
  browserErrors,
  staffPage: page,
}) => {
  const { stripe } = agency;
  const account = stripe.addAccount({ name: 'Kindred Hiring', isLive: false });
  stripe.deliversAtOnce = true;
  const { abn } = await api('GET', 'admin/settings/business');
  await api('PUT', 'admin/settings/business', { abn: '51824753556' });
  await api('PUT', 'admin/settings/bank', {
    accountName: 'Firstday Pty Ltd',
    bsb: '063000',
    accountNumber: '12345678',
    currentPassword: OWNER.password,
  });
  const email = newEmail();
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Tallowood Joinery',
    contactName: 'Mina Park',
    email,
  });
  const invoice = await api('POST', 'admin/invoices', {
    clientCompanyId: client.id,
    description: 'Advertising on a trade job board',
    amountCents: 440_00,
  });
  await api('PUT', 'admin/settings/business', { abn });

  await page.goto('/admin/settings?tab=stripe');
  await press(page, 'Connect Stripe');
  await page.getByLabel('Secret key').fill(account.key);
  await page.getByLabel('Your password').fill(OWNER.password);
  await expectAccessible(page);
  await press(page, 'Connect');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('region', { name: 'Stripe' })).toContainText('Kindred Hiring');
  await expectAccessible(page);

  const context = await browser.newContext({ viewport: PHONE, reducedMotion: 'reduce' });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  browserErrors.watch(context);
  const payer = await context.newPage();
  const mail = await agency.mailTo(email, /^Tax invoice/);
  await payer.goto(mail.html.match(/href="([^"]+\/pay\/[^"]+)"/)[1]);
  await expect(payer.getByRole('heading', { name: '$440.00 to pay' })).toBeVisible();
  await expect(payer.getByText('Test mode.')).toBeVisible();
  await press(payer, 'Copy BSB');
  await expect(payer.getByText('BSB copied.')).toBeVisible();
  expect(await payer.evaluate('navigator.clipboard.readText()')).toBe('063000');
  await expectAccessible(payer);

  await press(payer, 'Pay $440.00');
  await expect(payer.getByText('AUD 440.00')).toBeVisible();
  await press(payer, 'Pay by card');
  await expect(payer.getByRole('heading', { name: 'Paid, thank you' })).toBeVisible();
  await expect(payer.getByRole('button', { name: /^Pay/ })).toBeHidden();
  await expect(payer).toHaveURL(invoice.payUrl);
  await expectAccessible(payer);
  await agency.mailTo(email, /^Receipt/);

  // Only the webhook can bring this so soon.
  await stripe.refund(stripe.all('checkout.session', account)[0], 40_00);
  await agency.mailTo(email, /^A refund of \$40\.00/);

  await press(page, 'Disconnect');
  await page.getByLabel('Your password').fill(OWNER.password);
  await page.getByRole('dialog').getByRole('button', { name: 'Disconnect' }).click();
  await expect(page.getByText('Not connected')).toBeVisible();
  const balance = async () => (await api('GET', `admin/invoices/${invoice.id}`)).balanceCents;
  await expect.poll(balance, { message: 'the test payment is reversed' }).toBe(440_00);
  await api('POST', `admin/invoices/${invoice.id}/void`, { reason: 'It was a trial.' });
});
