import {
  expect,
  expectAccessible,
  follow,
  newEmail,
  PHONE,
  press,
  test,
} from './support/fixtures.ts';

const leadOf = async (api, email) =>
  (await api('GET', `leads?filter=${JSON.stringify({ q: email })}`))[0];

/** Each message is announced, and tied to its field. */
async function expectMessages(page, messages) {
  for (const [label, message] of Object.entries(messages)) {
    await expect(page.getByLabel(label)).toHaveAccessibleDescription(message);
  }
  await expect(page.getByRole('alert')).toHaveText(Object.values(messages));
  await expect(page.getByLabel(Object.keys(messages)[0])).toBeFocused();
}

const failOnce = (page, path) =>
  page.route(
    `**${path}`,
    (route) =>
      route.fulfill({ status: 503, json: { statusCode: 503, message: 'The database is away.' } }),
    { times: 1 },
  );

async function expectFinePrint(page) {
  await expect(page.getByRole('checkbox', { name: /hiring tips/ })).not.toBeChecked();
  await expect(page.getByText(/collects these details.*privacy policy/)).toBeVisible();
}

const WIZARDS = [
  {
    path: '/booking',
    fillRoles: (field) => field.fill('Two solar consultants'),
    timelines: ['', 'immediate', '1-2-weeks', '1-month', '3-months', 'planning'],
    busy: 'Submitting...',
    confirmation: "You're In! Next Step: Start Interviewing Pre-Screened Talent",
    leadSource: 'Booking form',
  },
  {
    path: '/',
    fillRoles: (field) => field.selectOption('appointment-setters'),
    timelines: ['', 'immediate', 'month', 'quarter', 'planning'],
    busy: 'Sending...',
    confirmation: 'Thanks, we’ve got it.',
    leadSource: 'Contact form',
  },
];

for (const { path, fillRoles, timelines, busy, confirmation, leadSource } of WIZARDS) {
  test(`the three steps on ${path}: each message, a reload, a failure, and then success`, async ({
    page,
    api,
    agency,
    browserErrors,
  }) => {
    browserErrors.allow(/503/);
    const email = newEmail();
    await page.setViewportSize(PHONE);
    await page.goto(path);

    await press(page, 'Next Step');
    await expectMessages(page, {
      'Full Name': 'Full name is required',
      'Company Name': 'Company name is required',
    });
    await page.getByLabel('Full Name').fill('Jo Citizen');
    await page.getByLabel('Company Name').fill('Sunward Solar');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Step 2 of 3 67%')).toBeVisible();
    await expect(page.getByLabel('Email Address')).toBeFocused();

    await page.getByLabel('Email Address').fill('jo@example');
    await page.keyboard.press('Enter');
    await expectMessages(page, {
      'Email Address': 'Please enter a valid email',
      'Phone Number': 'Phone number is required',
    });
    await page.getByLabel('Email Address').fill(email);
    await page.getByLabel('Phone Number').fill('0491 570 156');
    await press(page, 'Back');
    await expect(page.getByLabel('Full Name')).toBeFocused();
    await press(page, 'Next Step');
    await expect(page.getByLabel('Email Address')).toBeFocused();
    await page.goBack();
    await expect(page.getByLabel('Full Name')).toBeFocused();
    await press(page, 'Next Step');
    await expect(page.getByLabel('Email Address')).toBeFocused();
    await page.reload();
    await expect(page.getByLabel('Email Address')).toHaveValue(email);
    await press(page, 'Next Step');

    await expect(page.getByLabel('Roles to Fill')).toBeFocused();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expectFinePrint(page);
    const options = page.getByLabel('Hiring Timeline').locator('option');
    expect(await options.evaluateAll((all) => all.map(({ value }) => value))).toEqual(timelines);
    await press(page, 'Submit Request');
    await expectMessages(page, {
      'Roles to Fill': 'Please select a role',
      'Hiring Timeline': 'Please select a timeline',
    });
    await expectAccessible(page);

    await fillRoles(page.getByLabel('Roles to Fill'));
    await page.getByLabel('Hiring Timeline').selectOption('immediate');
    await page.getByLabel('Message').fill('Before spring');
    await follow(page, 'privacy policy');
    await page.goBack();
    await failOnce(page, '/api/contact');
    await press(page, 'Submit Request');
    await expect(page.getByRole('status')).toHaveText(
      'Error sending message The database is away.',
    );
    await expect(page.getByLabel('Message')).toHaveValue('Before spring');

    const held = [];
    await page.route('**/api/contact', (route) => held.push(route));
    await page.getByRole('button', { name: 'Submit Request' }).click({ clickCount: 3 });
    await expect(page.getByRole('button', { name: busy })).toBeVisible();
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await expect(page.getByRole('status')).toHaveText(
      "Message sent successfully! We'll get back to you within 24 hours.",
    );
    await expect(page.getByRole('heading', { name: confirmation })).toBeFocused();
    await expectAccessible(page);

    expect(await leadOf(api, email)).toMatchObject({
      fullName: 'Jo Citizen',
      urgencyScore: 3,
      leadSource,
      hasConsentedToMarketing: false,
    });
    await agency.mailTo(email, /received your hiring request/);
    if (path === '/booking')
      await expect(page.getByRole('link', { name: 'Start Hiring Now' })).toHaveAttribute(
        'href',
        /^\/call\/\w+$/,
      );
    await expect(
      page.getByRole('link', { name: 'Download the Free Hiring Guide' }),
    ).toHaveAttribute('href', '/api/download-guide');
    await page.reload();
    await press(page, 'Send another enquiry');
    await expect(page.getByRole('button', { name: 'Next Step' })).toBeEnabled();
    await expect(page.getByLabel('Full Name')).toHaveValue('');
  });
}

/** Follows the link through the booking form and the calendar, choosing no kind of call. */
async function expectDiscoveryCall(page, link, email) {
  await follow(page, link);
  await page.getByLabel('Full Name').fill('Wei Zhang');
  await page.getByLabel('Company Name').fill('Sunward Solar');
  await press(page, 'Next Step');
  await page.getByLabel('Email Address').fill(email);
  await page.getByLabel('Phone Number').fill('0491 570 156');
  await press(page, 'Next Step');
  await page.getByLabel('Roles to Fill').fill('Two reps');
  await page.getByLabel('Hiring Timeline').selectOption('immediate');
  await press(page, 'Submit Request');
  await expect(page.getByText('Choose a time for your 30-minute discovery call')).toBeVisible();
  await follow(page, 'Start Hiring Now');
  await expect(page.getByRole('radio', { name: /^Discovery call.*30 min/ })).toBeChecked();
}

const GUIDES = [
  {
    path: '/free-guide',
    button: 'Get My Free Guide',
    names: { 'Full Name': ['Wei Zhang', 'Name is required'] },
    toast: 'Check your inbox for the download link.',
    confirmation: 'Success!',
    next: ['Download Guide Now', '/api/download-guide'],
  },
  {
    path: '/recruiter-fee-guide',
    button: 'Get the Free Guide Now',
    names: {
      'First Name': ['Wei', 'First name is required'],
      'Last Name': ['Zhang', 'Last name is required'],
    },
    toast: 'Check your inbox for instant access.',
    confirmation: 'Thanks! Your guide is on the way.',
    next: ['Book a free discovery call', '/booking#discovery'],
  },
];

for (const { path, button, names, toast, confirmation, next } of GUIDES) {
  test(`the form on ${path}: each message, a reload, a failure, and the campaign that led to it`, async ({
    page,
    api,
    agency,
    browserErrors,
  }) => {
    browserErrors.allow(/503/);
    const email = newEmail();
    await page.goto('/?utm_campaign=solar-sales&gclid=abc123');
    await page.getByRole('contentinfo').locator(`[href="${path}"]`).click();

    await expectFinePrint(page);
    await press(page, button);
    const missing = Object.fromEntries(
      Object.entries(names).map(([label, [, message]]) => [label, message]),
    );
    await expectMessages(page, { ...missing, 'Email Address': 'Please enter a valid email' });
    await expectAccessible(page);

    for (const [label, [value]] of Object.entries(names)) await page.getByLabel(label).fill(value);
    await page.getByLabel('Email Address').fill(email);
    await page.getByRole('checkbox').check();
    await page.reload();
    await failOnce(page, '/api/guide-optin');
    await press(page, button);
    await expect(page.getByRole('status')).toHaveText('Error sending guide The database is away.');

    await page.getByLabel('Email Address').press('Enter');
    await expect(page.getByRole('status')).toHaveText(`Guide sent successfully! ${toast}`);
    await expect(
      page.getByText(/no new email comes/).getByRole('link', { name: 'Download it now' }),
    ).toHaveAttribute('href', '/api/download-guide');
    await expect(page.getByRole('heading', { name: confirmation })).toBeFocused();
    await expect(page.getByRole('link', { name: next[0] })).toHaveAttribute('href', next[1]);
    await expectAccessible(page);

    expect(await leadOf(api, email)).toMatchObject({
      fullName: 'Wei Zhang',
      source: 'ad',
      campaign: { utm_campaign: 'solar-sales', gclid: 'abc123' },
      hasConsentedToMarketing: true,
    });
    const mail = await agency.mailTo(email, /hiring guide/);
    const download = await page.request.get(mail.text.match(/http\S+/)[0]);
    expect(download.headers()['content-type']).toBe('application/pdf');
    if (next[1] === '/booking#discovery') await expectDiscoveryCall(page, next[0], email);
  });
}
