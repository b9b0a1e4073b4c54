import {
  expect,
  expectAccessible,
  follow,
  newEmail,
  OWNER,
  press,
  testOnFirstStart,
  WITH_OWNER,
} from './support/fixtures.ts';

const test = testOnFirstStart(WITH_OWNER);

const DENIED = 'You do not have access to this page';

/** One record of each kind, with a placement that has been invoiced. */
async function addRecords(api) {
  await api('PUT', 'admin/settings/business', { abn: '51824753556' });
  await api('PUT', 'admin/settings/bank', {
    accountName: 'Firstday',
    bsb: '063000',
    accountNumber: '12345678',
    currentPassword: OWNER.password,
  });
  const lead = await api('POST', 'leads', { fullName: 'Lee Park', email: newEmail() });
  const { id: clientCompanyId } = await api('POST', 'admin/client-companies', {
    companyName: 'Harbour Solar',
    contactName: 'Jo Citizen',
    email: newEmail(),
  });
  await api('POST', 'proposals', { clientCompanyId, status: 'sent' });
  const role = await api('POST', 'admin/job-roles', {
    clientCompanyId,
    title: 'Solar Consultant',
    location: 'Geelong',
    places: 2,
  });
  for (const [fullName, days] of [
    ['Sam Okafor', -2],
    ['Kit Reyes', 20],
  ]) {
    const candidate = await api('POST', 'admin/candidates', { fullName });
    const match = await api('POST', 'admin/matches', {
      jobRoleId: role.id,
      candidateId: candidate.id,
    });
    const startDate = new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
    await api('POST', 'admin/placements', { matchId: match.id, startDate, feeCents: 3500_00 });
  }
  return lead;
}

/** Follows one link of each shape that the console offers, and returns the shapes. */
async function walk(page) {
  let loading = 0;
  page.on('request', () => loading++);
  page.on('requestfinished', () => loading--);
  page.on('requestfailed', () => loading--);
  const shapeOf = (href) => href.split('?')[0].replace(/\d+/g, 'N');
  const links = new Map([['/admin', '/admin']]);
  for (const href of links.values()) {
    if (href.startsWith('/api/')) {
      expect((await page.request.get(href)).status(), href).toBe(200);
      continue;
    }
    await page.evaluate((to) => {
      history.pushState({}, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, href);
    // Quiet several times running, as one response can start the next request.
    let quiet = 0;
    const isBusy = async () => (await page.locator('[aria-busy=true]').count()) > 0 || loading > 0;
    await expect
      .poll(async () => (quiet = (await isBusy()) ? 0 : quiet + 1), { intervals: [60] })
      .toBeGreaterThan(3);
    await expect(page.getByRole('heading', { level: 1 }), href).not.toHaveText(DENIED);
    for (const found of await page
      .locator('a[href^="/admin/"], a[href^="/api/"]')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')))) {
      if (!links.has(shapeOf(found))) links.set(shapeOf(found), found);
    }
  }
  return [...links.keys()];
}

// The `browserErrors` fixture fails this test on any 403, which the browser logs as an error.
test('a recruiter and a bookkeeper are offered only what they may use', async ({
  staffPage: owner,
  api,
  browser,
  baseURL,
  browserErrors,
}) => {
  test.slow();
  const lead = await addRecords(api);
  const colleague = { email: newEmail(), password: OWNER.password };
  await owner.goto('/admin/team');
  await press(owner, 'Invite a colleague');
  await owner.getByLabel('Email').fill(colleague.email);
  await owner.getByRole('radio', { name: /^Recruiter/ }).check();
  await expectAccessible(owner);
  await press(owner, 'Send invitation');
  const token = (await owner.getByLabel('Invitation link').inputValue()).split('token=')[1];

  const context = await browser.newContext({ baseURL });
  browserErrors.watch(context);
  const page = await context.newPage();
  await page.request.post('/api/admin/register', {
    data: { ...colleague, token, firstName: 'Noor' },
  });
  await page.request.post('/api/admin/login', { data: colleague });
  const menu = page.getByRole('navigation', { name: 'Console' });

  await page.goto('/admin/proposals/1/edit');
  await press(page, 'Save Changes');
  await expect(page.getByText('Nothing has changed, so there is no new version')).toBeVisible();
  await page.goto('/admin/clients/1/show');
  await press(page, 'Create Proposal');
  await expect(page.getByText(/example contact details.*Ask an admin/)).toBeVisible();

  await page.goto('/admin/invoices');
  await expect(page.getByRole('heading', { name: DENIED })).toBeVisible();
  const asRecruiter = await walk(page);
  expect(asRecruiter).toEqual(
    expect.arrayContaining(
      ['leads', 'clients', 'roles', 'candidates', 'proposals'].map((one) => `/admin/${one}/N/show`),
    ),
  );
  expect(asRecruiter.join()).not.toMatch(/invoices|team|settings|export|personal-data/);
  await api('PUT', 'admin/settings/business', { abn: null });
  await follow(page, 'Placements');
  await press(page, 'Change');
  await expect(page.getByText(/held until Settings has your ABN\. Ask an admin/)).toBeVisible();
  await page.getByLabel('Fee').fill('3600');
  await press(page, 'Save Changes');
  await expect(page.getByText('$3,600, to be invoiced')).toBeVisible();

  await owner.reload();
  await press(owner, 'Change access for Noor');
  await owner.getByRole('radio', { name: /^Bookkeeper/ }).check();
  await press(owner, 'Change access');
  await expect(owner.getByText('Noor now has bookkeeper access')).toBeVisible();
  await owner.goto(`/admin/leads/${lead.id}/show`);
  await expect(owner.getByLabel('Assigned to').getByRole('option')).toHaveText([
    'Nobody',
    OWNER.email,
  ]);

  // Any write reloads the profile, so the open console follows the change.
  await press(page, 'Change');
  await page.getByLabel('Fee').fill('3700');
  await press(page, 'Save Changes');
  await expect(menu.getByRole('link', { name: 'Invoices' })).toBeVisible();
  await expect(page.getByText('Sam Okafor')).toBeVisible();
  await press(page, 'Did not start');
  await press(page, 'Cancel');
  const asBookkeeper = await walk(page);
  expect(asBookkeeper).toEqual(
    expect.arrayContaining([
      '/admin/clients/N/show',
      '/admin/invoices/N/show',
      '/api/admin/invoices/export',
    ]),
  );
  expect(asBookkeeper.join()).not.toMatch(
    /leads|bookings|roles|candidates|proposals|import|duplicates|team|settings/,
  );

  await follow(page, 'Activity');
  await follow(page, 'View invoice');
  await expect(page.getByText('Issued INV-0001 for $3,500')).toBeVisible();
  await follow(page, 'Harbour Solar');
  await expect(page.getByRole('button', { name: 'Set role and price' })).toBeVisible();
  await expect(
    page.getByRole('button', { name: /^Delete|Create Proposal|Add a contact|Merge/ }),
  ).toHaveCount(0);
  await page.goto('/admin/clients/import');
  await expect(page.getByRole('heading', { name: DENIED })).toBeVisible();
  await expectAccessible(page);
  await context.close();
});
