import { readFile } from 'node:fs/promises';
import { textOfPdf } from '../backend/test/support/pdf.ts';
import {
  choose,
  expect,
  expectAccessible,
  follow,
  OWNER,
  PHONE,
  press,
  testOnFirstStart,
} from './support/fixtures.ts';

// A first start of its own, with no account, so that the journey begins where an owner does.
const test = testOnFirstStart({});

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), follow(page, name)]);
  expect(file.suggestedFilename()).toBe('Proposal-0001-signed.pdf');
  return readFile(await file.path());
}

test('from an enquiry to a signed proposal', async ({
  page: staff,
  browser,
  fresh,
  browserErrors,
}) => {
  const phone = await browser.newContext({ viewport: PHONE });
  browserErrors.watch(phone);
  const client = await phone.newPage();

  await test.step('the owner makes the first account from the printed link', async () => {
    await staff.goto(fresh.product.output.match(/http\S+register\S+/)[0]);
    await staff.getByLabel('First name').fill('Mia');
    await staff.getByLabel('Last name').fill('Tran');
    await staff.getByLabel('Email').fill(OWNER.email);
    await staff.getByPlaceholder('Minimum 8 characters').fill(OWNER.password);
    await expectAccessible(staff);
    await press(staff, 'Create Account');
    await expect(staff.getByText('Account created successfully')).toBeVisible();
    await expect(staff).toHaveURL('/admin/login');
  });

  await test.step('a visitor enquires on a phone', async () => {
    await client.goto('/booking');
    await client.getByLabel('Full Name').fill('Linh Nguyễn');
    await client.getByLabel('Company Name').fill('Sunward Solar');
    await press(client, 'Next Step');
    await client.getByLabel('Email Address').fill('Linh@Example.com');
    await client.getByLabel('Phone Number').fill('0491 570 156');
    await press(client, 'Next Step');
    await client.getByLabel('Roles to Fill').fill('Two solar consultants');
    await client.getByLabel('Hiring Timeline').selectOption('1-2-weeks');
    await press(client, 'Submit Request');
    await expect(client.getByRole('heading', { name: "You're In!" })).toBeFocused();
    await fresh.mailTo(OWNER.email, /New enquiry from Linh Nguyễn/);
  });

  await test.step('staff sign in, find the lead and convert it', async () => {
    await staff.getByLabel('Email').fill(OWNER.email);
    await staff.getByLabel(/^Password/).fill(OWNER.password);
    await press(staff, 'Sign In');
    await expect(staff.getByText('Login successful')).toBeVisible();
    await follow(staff, 'Lead Pipeline');
    await staff.getByRole('searchbox', { name: 'Search leads' }).fill('nguyen');
    await expect(staff).toHaveURL(/nguyen/);
    await follow(staff, 'Linh Nguyễn');
    await expect(staff.getByText('Two solar consultants')).toBeVisible();
    await expectAccessible(staff);
    await press(staff, 'Convert to Client');
    await expect(staff.getByText('Lead successfully converted to client!')).toBeVisible();
  });

  await test.step('they set the role and price, and send a proposal', async () => {
    await press(staff, 'Complete Setup');
    await expect(staff.getByText('Please fill in all fields')).toBeVisible();
    await choose(staff, 'Role title', 'Solar Consultant');
    await staff.getByLabel('Price (GST inclusive)').fill('4999.95');
    await press(staff, 'Complete Setup');
    await expect(
      staff.getByText(
        'Client setup completed! Role: Solar Consultant, Price: $4,999.95 (GST inclusive)',
      ),
    ).toBeVisible();

    await press(staff, 'Create Proposal');
    await expect(staff.getByLabel('Investment amount')).toHaveValue('4999.95');
    await expectAccessible(staff);
    await press(staff, 'Send Proposal');
    await expect(staff.getByText('Proposal sent successfully to client')).toBeVisible();
    await expect(staff.getByRole('row', { name: /Sunward Solar/ })).toContainText(
      /\$4,999\.95.*Sent/,
    );
  });

  await test.step('the client opens the link in the email and signs', async () => {
    const mail = await fresh.mailTo('linh@example.com', /Your proposal/);
    await client.goto(mail.html.match(/href="([^"]+)"[^>]*>Review and sign/)[1]);
    await expect(client.getByRole('heading', { level: 1 })).toContainText('Sunward Solar');
    await expect(client.getByText('$4,999.95').first()).toBeVisible();
    await expect(client.getByRole('button', { name: 'Accept Proposal & Sign' })).toBeDisabled();
    await expectAccessible(client);

    await client.getByPlaceholder('Enter your full name to sign').fill('Linh Nguyễn');
    await press(client, 'Accept Proposal & Sign');
    await expect(client.getByRole('heading', { name: 'Accepted and signed' })).toBeFocused();
    await expect(client.getByText('Proposal Digitally Signed')).toBeVisible();
    await expectAccessible(client);
    await fresh.mailTo('linh@example.com', /Your signed agreement/);
  });

  await test.step('the console shows it as signed, and both sides get the same PDF', async () => {
    await staff.reload();
    await expect(staff.getByRole('row', { name: /Sunward Solar/ })).toContainText(
      'Signed by Linh Nguyễn',
    );
    await follow(staff, 'Sunward Solar');
    await expect(staff.getByRole('region', { name: 'Signature' })).toContainText(
      'linh@example.com',
    );
    await expectAccessible(staff);

    const clientCopy = await download(client, 'Download Signed Agreement');
    expect((await download(staff, 'Download PDF')).equals(clientCopy)).toBe(true);
    expect(await textOfPdf(clientCopy)).toMatch(/Signed by Linh Nguyễn.*\$4,999\.95/);
  });
  await phone.close();
});
