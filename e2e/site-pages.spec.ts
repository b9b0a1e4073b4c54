import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  follow,
  newEmail,
  PHONE,
  press,
  test,
} from './support/fixtures.ts';

const PATHS = [
  '/',
  '/booking',
  '/free-guide',
  '/recruiter-fee-guide',
  '/case-studies',
  '/jobs',
  '/privacy',
];

for (const path of PATHS) {
  test(`${path} arrives whole, is accessible, and asks nothing of another origin`, async ({
    page,
    agency,
  }) => {
    const origins = new Set();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    const html = await (await page.goto(path, { waitUntil: 'networkidle' })).text();

    expect(html).toMatch(/<title>.+<\/title><meta name="description" content=".{50,}".*<h1/s);
    expect(html).toContain(`<link rel="canonical" href="${agency.url}${path}"/>`);
    expect(JSON.parse(html.match(/ld\+json">(.*?)<\/script>/)[1])['@type']).toBe(
      'EmploymentAgency',
    );
    const card = await page.request.get(html.match(/og:image" content="(.*?)"/)[1]);
    expect(card.headers()['content-type']).toBe('image/png');

    await expectAccessible(page);
    await page.setViewportSize({ width: 320, height: 640 });
    await expectNoSidewaysScroll(page);
    expect([...origins]).toEqual([agency.url]);
  });
}

test('the sitemap lists those pages, and any other address is a 404', async ({
  page,
  agency,
  browserErrors,
}) => {
  browserErrors.allow(/404/);
  const read = async (path) => (await page.request.get(path)).text();
  expect(await read('/robots.txt')).toContain(`Sitemap: ${agency.url}/sitemap.xml`);
  const listed = (await read('/sitemap.xml')).match(/(?<=<loc>)[^<]+/g);
  // Other tests may have left adverts.
  expect(listed.filter((url) => !url.includes('/jobs/'))).toEqual(
    PATHS.map((path) => agency.url + path),
  );

  expect((await page.goto('/no/such/page')).status()).toBe(404);
  await expect(page.getByRole('heading', { name: '404 Page Not Found' })).toBeVisible();
  await expectAccessible(page);
});

test('on a phone, the menu leads down the landing page and a button leads back up', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.getByRole('button', { name: 'Scroll to top' })).toBeHidden();
  await press(page, 'Menu');
  await follow(page, 'How It Works');
  await expect(page.getByRole('heading', { name: 'From one call' })).toBeInViewport();
  await press(page, 'Scroll to top');
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
});

test('the calculator compares 15–20% with the flat fee', async ({ page }) => {
  await page.goto('/recruiter-fee-guide', { waitUntil: 'networkidle' });
  await page.getByLabel('Salary for the role').fill('100000');
  await page.getByLabel('Number of hires').fill('3');
  await expect(page.locator('#fees')).toContainText(
    /\$45,000 to \$60,000.*\$10,500.*You keep \$34,500 to \$49,500/,
  );
  const [commission, flat] = await Promise.all(
    ['.bar-commission', '.bar-flat'].map((bar) => page.locator(bar).boundingBox()),
  );
  expect(commission.width / flat.width).toBeCloseTo(45_000 / 10_500, 1);
});

test('what the owner saves in Settings is on the next page served, as text', async ({
  staffPage: page,
  context,
}) => {
  const site = await context.newPage();
  await site.goto('/');
  await expect(site.getByText('Sample: not a real person')).toHaveCount(2);
  const photo = await site.screenshot({ clip: { x: 0, y: 0, width: 900, height: 600 } });

  await page.goto('/admin/settings');
  await follow(page, 'Replace or remove 2 sample founders');
  await press(page, 'Remove founder 2');
  await page.getByLabel('Name').fill('Mia $& Tran');
  await page.getByLabel('About them').fill('Mia started the agency. </script><b>Bold</b>');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mia.png', mimeType: 'image/png', buffer: photo });
  await expect(page.getByAltText('The chosen photo')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Save Changes');
  await expect(page.getByText('Changes saved')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Before you go live' })).not.toContainText(
    'founder',
  );

  await site.reload();
  await expect(site.getByText('Mia started the agency. </script><b>Bold</b>')).toBeVisible();
  await expect(site.getByText('Sample: not a real person')).toHaveCount(0);
  await site.getByAltText('Mia $& Tran').scrollIntoViewIfNeeded();
  await expect(site.getByAltText('Mia $& Tran')).toHaveJSProperty('naturalWidth', 480);

  const own = Buffer.from('%PDF-1.4\n%%EOF');
  await page.getByRole('tab', { name: 'Guide' }).click();
  await page
    .locator('input[accept="application/pdf"]')
    .setInputFiles({ name: 'ours.pdf', mimeType: 'application/pdf', buffer: own });
  await expect(page.getByText('Visitors get your own guide')).toBeVisible();
  expect(await (await site.request.get('/api/download-guide')).body()).toEqual(own);
});

test('with ids set, a booking is reported with nothing personal, and never from a proposal', async ({
  page,
  api,
}) => {
  // Answered here: nothing leaves the machine.
  const tagLoads = [];
  await page.route(/^https:/, (route) => {
    tagLoads.push(route.request().url());
    return route.fulfill({ contentType: 'text/javascript', body: '' });
  });
  await api('PUT', 'admin/settings/site', {
    googleAdsConversion: 'AW-123/abc',
    googleAnalyticsId: 'G-TEST',
  });
  try {
    await page.goto('/booking');
    await page.getByLabel('Full Name').fill('Jo Citizen');
    await page.getByLabel('Company Name').fill('Sunward Solar');
    await press(page, 'Next Step');
    await page.getByLabel('Email Address').fill(newEmail());
    await page.getByLabel('Phone Number').fill('0491 570 156');
    await press(page, 'Next Step');
    await page.getByLabel('Roles to Fill').fill('Rep');
    await page.getByLabel('Hiring Timeline').selectOption('planning');
    await page.getByLabel('Hiring Timeline').press('Enter');
    await expect(page.getByRole('heading', { name: "You're In!" })).toBeVisible();

    expect(await page.evaluate('dataLayer.slice(1).map((command) => [...command])')).toEqual([
      ['config', 'AW-123'],
      ['config', 'G-TEST'],
      [
        'event',
        'conversion',
        {
          send_to: 'AW-123/abc',
          currency: 'AUD',
          transaction_id: expect.stringMatching(/^\d+-\d+$/),
        },
      ],
      ['event', 'generate_lead', { send_to: 'G-TEST' }],
    ]);

    const { proposal } = await api('POST', 'proposals', { clientName: 'Private', status: 'sent' });
    const response = await page.goto(proposal.publicUrl, { waitUntil: 'networkidle' });
    expect(response.headers()['content-security-policy']).not.toContain('google');
    expect(tagLoads).toEqual(['https://www.googletagmanager.com/gtag/js?id=AW-123']);
  } finally {
    await api('PUT', 'admin/settings/site', { googleAdsConversion: null, googleAnalyticsId: null });
  }
});
