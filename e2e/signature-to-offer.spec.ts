import {
  expect,
  expectAccessible,
  follow,
  newEmail,
  PHONE,
  press,
  test,
} from './support/fixtures.ts';

const linkIn = ({ text }, path) => text.match(new RegExp(`http\\S+/${path}\\S+`))[0];
const eventIn = ({ attachments }) =>
  attachments[0].content
    .toString()
    .replace(/\r\n /g, '')
    .match(/^(UID|DTSTART|LOCATION).*/gm);

test('from a signature to an accepted offer, with nothing typed twice and no times relayed', async ({
  staffPage: staff,
  agency,
  api,
  browser,
  browserErrors,
}) => {
  const onPhone = async () => {
    const context = await browser.newContext({
      viewport: PHONE,
      hasTouch: true,
      timezoneId: 'Australia/Perth',
    });
    browserErrors.watch(context);
    return context.newPage();
  };
  const [jo, sam] = [await onPhone(), await onPhone()];
  const [josEmail, samsEmail] = [newEmail(), newEmail()];
  const region = (name) => staff.getByRole('region', { name, exact: true });
  const heading = (page, name) => expect(page.getByRole('heading', { name })).toBeVisible();
  const title = 'Battery Consultant';
  browserErrors.allow(/status of 401/);

  await api('POST', 'contact', {
    fullName: 'Jo Citizen',
    companyName: 'Karri Energy',
    email: josEmail,
    phone: '0491 570 156',
    roles: title,
    urgency: '1-month',
    teamSize: '1',
    salary: '$75,000 to $90,000',
    experience: '2+ years in solar sales',
    message: 'We have more leads in Fremantle than we can visit.',
  });
  const [{ id: leadId }] = await api('GET', `leads?filter=${JSON.stringify({ q: josEmail })}`);
  const { proposal } = await api('POST', 'proposals', { leadId, roleTitle: title, status: 'sent' });

  await test.step('Jo signs, confirms a brief that is already filled in, and marks her mornings', async () => {
    await jo.goto(proposal.publicUrl);
    await jo.getByPlaceholder('Enter your full name to sign').fill('Jo Citizen');
    await press(jo, 'Accept Proposal & Sign');
    await follow(jo, 'Confirm your brief');
    await expect(jo.getByLabel('Location')).toHaveValue('Fremantle');
    await expect(jo.getByLabel('Pay to')).toHaveValue('$90,000');
    await expect(jo.getByLabel('Must-haves')).toHaveValue('2+ years in solar sales');
    await jo.getByLabel('Address, or link').fill('4 Example Street, Fremantle');
    await jo.getByLabel('Weekdays 9 to 12').check();
    await jo.reload();
    await expect(jo.getByLabel('Address, or link')).toHaveValue('4 Example Street, Fremantle');
    await expect(jo.getByLabel('Weekdays 9 to 12')).toBeChecked();
    await expectAccessible(jo);
    await press(jo, 'Confirm brief');
    await heading(jo, 'Thank you');
    await expectAccessible(jo);
  });

  await test.step('Today leads staff to the drafts, where edits outlast a colleague’s approval', async () => {
    await staff.goto('/admin');
    await region('Promises to keep')
      .getByRole('link', { name: `Approve the advert: ${title}` })
      .click();
    await expect(staff.getByRole('textbox', { name: 'Advert' })).toHaveValue(/Fremantle/);
    await expectAccessible(staff);
    const advert = staff.getByRole('textbox', { name: 'Advert' });
    await advert.fill('Sell solar in Fremantle.');
    // A tablet is turned, and turned back.
    const [size, { x }] = [staff.viewportSize(), await advert.boundingBox()];
    await staff.setViewportSize({ width: 1024, height: 1366 });
    await expect.poll(async () => (await advert.boundingBox())?.x).toBeLessThan(x - 300);
    await staff.setViewportSize(size);
    const brief = `admin/job-roles/${staff.url().match(/roles\/(\d+)/)[1]}/brief`;
    await api('POST', `${brief}/approve`, (await api('GET', brief)).drafts);
    browserErrors.allow(/409/);
    await press(staff, 'Approve and publish');
    await expect(region('Drafted from the brief')).toContainText('The advert now reads');
    await expect(advert).toHaveValue('Sell solar in Fremantle.');
    await press(staff, 'Use mine');
    await expect(region('Drafted from the brief')).toBeHidden();
    expect((await api('GET', brief.replace('/brief', ''))).advert).toBe('Sell solar in Fremantle.');
  });

  await test.step('Sam applies', async () => {
    await sam.goto('/jobs');
    await sam.getByRole('link', { name: title }).click();
    await sam.getByLabel('Full Name').fill('Sam Okafor');
    await sam.getByLabel('Phone').fill('0491 570 157');
    await sam.getByLabel('Email').first().fill(samsEmail);
    await sam.getByLabel('Location').fill('Fremantle');
    await sam.getByLabel('Experience in Similar Work').selectOption('3');
    for (const yes of await sam.getByRole('radio', { name: 'Yes' }).all()) await yes.check();
    await sam.getByLabel('base salary').fill('80k');
    await sam.getByLabel('notice').fill('2');
    await press(sam, 'Send Application');
    await heading(sam, 'Your application is in');
  });

  const pitch = 'Adds a battery to four sales in ten, and has been top of his team for two years.';
  await test.step('staff screen him, and present him from their notes', async () => {
    await staff.reload();
    await follow(staff, 'Review 1 new');
    await press(staff, 'Start a phone screen');
    const screen = region('Phone screen');
    await screen.getByRole('textbox', { name: 'Results' }).fill(pitch);
    await screen.getByRole('group', { name: '2+ years in solar sales' }).getByLabel('5').check();
    await screen.getByRole('radio', { name: 'Yes', exact: true }).check();
    await staff.keyboard.press('Control+Enter');
    await follow(staff, 'Present the 1 screened');
    await expect(screen).toContainText(pitch);
    await staff.keyboard.press('a');
    await staff.getByLabel('Pay expectation', { exact: true }).check();
    await staff.getByLabel('Notice', { exact: true }).check();
    await expect(staff.frameLocator('iframe').locator('.candidate')).toContainText(
      /four sales in ten.*Expects \$80,000.*2 weeks/,
    );
    await staff.getByLabel('On the phone').check();
    await expectAccessible(staff);
    await press(staff, 'Present to client');
    await heading(staff, 'Nobody is at Screened');
  });

  const card = jo.getByRole('article', { name: 'Sam Okafor' });
  await test.step('Jo reads why he is worth meeting, and says yes', async () => {
    await jo.goto(linkIn(await agency.mailTo(josEmail, /shortlist is ready/), 'portal'));
    await jo.locator('main button.button-main').click();
    await expect(card).toContainText(pitch);
    await expect(jo.getByRole('list', { name: 'Progress' })).toHaveText(
      '1 applied1 screened1 for you',
    );
    await expectAccessible(jo);
    await press(jo, 'Book Interview');
    await press(jo, 'Send Sam my times');
    await expect(card).toContainText('Sam is choosing a time');
  });

  await test.step('Sam books one, and it is in both calendars', async () => {
    await sam.goto(linkIn(await agency.mailTo(samsEmail, /Pick a time/), 'interview'));
    await sam.getByRole('group', { name: 'Day' }).getByRole('radio').nth(1).check();
    await sam.getByLabel('10:00 am').check();
    await expectAccessible(sam);
    await press(sam, 'Book my interview');
    await heading(sam, 'Your interview is booked');
    await expectAccessible(sam);
    const [hers, his] = [
      await agency.mailTo(josEmail, /Interview confirmed/),
      await agency.mailTo(samsEmail, /Interview confirmed/),
    ];
    expect(eventIn(hers)).toEqual(eventIn(his));
    expect(eventIn(his).join()).toMatch(/T020000Z.*4 Example Street/s);
  });

  await test.step('afterwards Jo gives her verdict in a tap, and Sam accepts her offer', async () => {
    // The product runs on the real clock, so the interview is moved back instead.
    await agency.product.query(
      `UPDATE interviews SET starts_at = now() - interval '1 hour', remind_at = NULL WHERE contact_email = $1`,
      [josEmail],
    );
    await jo.goto(linkIn(await agency.mailTo(josEmail, /Interview confirmed/), 'interview'));
    await press(jo, 'Keen to hire');
    await expect(jo.getByLabel('Base salary')).toHaveValue('$75,000');
    await expectAccessible(jo);
    await press(jo, 'Send the offer');
    await heading(jo, 'Your offer is made');

    await sam.goto(
      linkIn(await agency.mailTo(samsEmail, /An offer from Karri Energy/), 'interview'),
    );
    await press(sam, 'Accept the offer');
    await expectAccessible(sam);

    // Jo raises the pay while Sam has the first offer open, and then has the second open herself.
    browserErrors.allow(/status of 409/);
    await jo.goto('/portal');
    await press(jo, 'Change offer');
    await jo.getByLabel('Base salary').fill('80k');
    await press(jo, 'Send the offer');
    await expect(card).toContainText('$80,000, starting');
    await press(sam, 'Yes, I accept');
    await expect(sam.getByRole('alert')).toContainText('you have not answered it');
    await press(sam, 'Accept the offer');
    await press(sam, 'Yes, I accept');
    await heading(sam, 'Congratulations');
    expect((await agency.mailTo(josEmail, /Sam Okafor has accepted/)).text).toContain(samsEmail);
    await press(jo, 'Withdraw');
    await press(jo, 'Withdraw the offer');
    await expect(jo.getByRole('dialog')).toContainText('They had already accepted it');
  });

  const { jobRoleId } = await api('GET', `proposals/${proposal.id}`);
  expect(
    await api('GET', `admin/placements?filter=${JSON.stringify({ jobRoleId })}`),
  ).toMatchObject([{ candidateName: 'Sam Okafor', feeCents: 3500_00 }]);
  await jo.goto('/portal');
  await expect(jo.getByRole('region', { name: title })).toContainText(
    /Filled.*Sam Okafor starts on/,
  );
  await expect(jo.getByText('matched this week')).toBeHidden();
});
