import {
  choose,
  expect,
  expectAccessible,
  follow,
  newEmail,
  openPage,
  press,
  test,
} from './support/fixtures.ts';

const leadOf = async (api, email) =>
  (await api('GET', `leads?filter=${JSON.stringify({ q: email })}`))[0];

async function enquire(page, email) {
  await page.getByLabel('Full Name').fill('Ben Ng');
  await page.getByLabel('Company Name').fill('Sunward Solar');
  await press(page, 'Next Step');
  await page.getByLabel('Email Address').fill(email);
  await page.getByLabel('Phone Number').fill('0491 570 157');
  await press(page, 'Next Step');
  await page.getByLabel('Roles to Fill').fill('Two reps');
  await page.getByLabel('Hiring Timeline').selectOption('immediate');
  await press(page, 'Submit Request');
  await expect(page.getByRole('heading', { name: "You're In!" })).toBeVisible();
}

test('Ben books from Anna’s address, reloads and sends the form again, and staff see one call with him', async ({
  staffPage: page,
  api,
}) => {
  const email = newEmail();
  await api('POST', 'guide-optin', { name: 'Anna Lee', email });
  await api('PUT', `leads/${(await leadOf(api, email)).id}`, { phone: '0491 570 156' });
  await page.goto('/booking?wbraid=abc&utm_campaign=solar-sales');
  await enquire(page, email);
  await page.reload();
  await follow(page, 'Start Hiring Now');
  await page.getByRole('group', { name: 'Time' }).locator('label').last().click();
  await press(page, 'Book my call');
  await expect(page.getByRole('heading', { name: 'Your call is booked' })).toBeVisible();
  const callPath = new URL(page.url()).pathname;

  const ownCall = page.getByRole('link', { name: 'See or change your call' });
  await page.goBack();
  await expect(ownCall).toHaveAttribute('href', callPath);
  await expectAccessible(page);
  await press(page, 'Send another enquiry');
  await enquire(page, email);
  await expect(ownCall).toHaveAttribute('href', callPath);

  await page.goto(`/admin/leads/${(await leadOf(api, email)).id}/show`);
  await expect(page.getByRole('heading', { name: '2 people use this address' })).toBeVisible();
  await expect(page.getByText(/^With Ben Ng/)).toHaveCount(1);
  await expect(page.getByText('Guide · Free guide form')).toBeVisible();
  await expect(page.getByText('Ad · solar-sales')).toBeVisible();
  await expectAccessible(page);

  await press(page, 'Book a call');
  await choose(page, 'With', 'Ben Ng');
  await expect(page.getByLabel('Number to ring')).toHaveValue('0491 570 157');

  await page.goto('/admin/reports');
  await page.getByLabel('Credit', { exact: true }).selectOption('last');
  await page
    .getByRole('link', { name: /solar-sales/ })
    .first()
    .click();
  await openPage(page, 'Anna Lee');

  await press(page, 'Delete Anna Lee');
  await expect(page.getByRole('dialog')).toContainText(/This cancels 1 call.*Ben Ng/);
  await press(page, 'Delete');
  await expect(page.getByText('Lead deleted successfully')).toBeVisible();
});

test('a confirmation outlasts a reload at the instant that it appears', async ({ page }) => {
  await page.goto('/booking');
  // A reload keeps only what history holds by then, so whatever is written later is dropped.
  await page.evaluate(() =>
    new MutationObserver(() => {
      if (document.querySelector('.message h1')) history.replaceState = () => undefined;
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await enquire(page, newEmail());
  await page.reload();
  await expect(page.getByRole('link', { name: 'Start Hiring Now' })).toBeVisible();
});

test('asking for the guide again offers the download, and promises no mail', async ({ page }) => {
  const email = newEmail();
  for (const toast of [/Check your inbox/, /only once a day/]) {
    await page.goto('/free-guide');
    await page.getByLabel('Full Name').fill('Wei Zhang');
    await page.getByLabel('Email Address').fill(email);
    await press(page, 'Get My Free Guide');
    await expect(page.getByRole('status')).toHaveText(toast);
  }
  await expect(page.getByText('You’ve already asked for it today, and')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Download Guide Now' })).toBeVisible();
});

test('converting a lead whose address a client has asks first, and a client has no Remind', async ({
  staffPage: page,
  api,
}) => {
  const email = newEmail();
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Redgum Energy',
    contactName: 'Cy Diaz',
    email,
  });
  const lead = await api('POST', 'leads', { fullName: 'Cy Diaz', email });
  await page.goto(`/admin/leads/${lead.id}/show`);
  await press(page, 'Convert to Client');
  await expect(page.getByRole('dialog')).toContainText('Join Redgum Energy');
  await press(page, 'Convert');
  await expect(page).toHaveURL(`/admin/clients/${client.id}/show`);

  await page.goto(`/admin/leads/${lead.id}/show`);
  await expect(page.getByRole('link', { name: 'View client' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Remind' })).toBeHidden();
});

test('a lead who has booked is not offered an invitation to book', async ({
  staffPage: page,
  api,
}) => {
  const { id } = await api('POST', 'leads', { fullName: 'Di Booker', email: newEmail() });
  await page.goto(`/admin/leads/${id}/show`);
  const remind = page.getByRole('button', { name: 'Remind' });
  await expect(remind).toBeVisible();
  await api('PUT', `leads/${id}`, { status: 'booked' });
  await expect(remind).toBeHidden();
});
