import { pdfOf, docxOf } from '../backend/test/support/resumes.ts';
import { moveRightByKeyboard } from './support/board.ts';
import {
  expect,
  expectAccessible,
  follow,
  newEmail,
  PHONE,
  press,
  testOnFirstStart,
  WITH_OWNER,
  test as shared,
} from './support/fixtures.ts';

// Its advert would otherwise turn up in other tests' sitemaps.
const test = testOnFirstStart(WITH_OWNER);

test('from an application with a resume to a confirmed interview', async ({
  staffPage: staff,
  api,
  browser,
  fresh,
  browserErrors,
}) => {
  const onPhone = async (timezoneId) => {
    const context = await browser.newContext({ viewport: PHONE, timezoneId });
    browserErrors.watch(context);
    return context.newPage();
  };
  const [sam, jo] = [await onPhone('Australia/Melbourne'), await onPhone('Australia/Perth')];
  const [samEmail, email] = [newEmail(), newEmail()];
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Sunward Solar',
    contactName: 'Jo Citizen',
    email,
    location: 'Geelong, VIC',
  });
  const { proposal } = await api('POST', 'proposals', {
    clientCompanyId: client.id,
    roleTitle: 'Solar Consultant',
    status: 'sent',
  });
  await api('POST', `proposals/${proposal.token}/sign`, { signerName: 'Jo Citizen' });
  const resume = await pdfOf(['Sam Okafor', 'Solar sales and HubSpot']);
  const region = (name) => staff.getByRole('region', { name, exact: true });

  await test.step('staff say what the role needs, and publish it', async () => {
    await staff.goto('/admin/roles/1');
    await staff.getByLabel('Skills wanted').fill('Solar sales, HubSpot, Quoting');
    await press(staff, 'Save Changes');
    await staff.getByRole('tab', { name: 'Pipeline' }).click();
    await follow(staff, 'Write the advert');
    await press(staff, 'Publish');
    await staff
      .getByRole('textbox', { name: 'Advert' })
      .fill('Sell solar to people who have asked for a visit.');
    await expectAccessible(staff);
    await press(staff, 'Publish advert');
    await expect(region('Advert')).toContainText('with the client unnamed');
  });

  await test.step('Sam applies on a phone, after choosing the wrong file', async () => {
    await sam.goto('/jobs');
    await expectAccessible(sam);
    await follow(sam, 'Solar Consultant');
    await expect(sam.getByRole('button', { name: 'Send Application' })).toBeEnabled();
    await sam.getByLabel('Full Name').fill('Sam Okafor');
    await sam.getByLabel('Phone Number').fill('0491 570 157');
    await sam.getByLabel('Email Address').fill(samEmail);
    await sam.getByLabel('Location').fill('Geelong');
    await sam.getByLabel('Experience in Similar Work').selectOption('4 years');
    const choose = (name, buffer) =>
      sam.getByLabel('Resume').setInputFiles({ name, buffer, mimeType: 'application/pdf' });
    browserErrors.allow(/status of 400/);
    await choose('me.pdf', Buffer.from('GIF89a'));
    await press(sam, 'Send Application');
    await expect(sam.getByLabel('Resume')).toHaveAccessibleDescription(/This file is a picture/);
    await expectAccessible(sam);
    await choose('résumé 李.pdf', resume);
    await press(sam, 'Send Application');
    await expect(sam.getByRole('heading', { name: 'Your application is in' })).toBeFocused();
  });

  await test.step('staff review him, add a resume of their own, and share the shortlist', async () => {
    await staff.goto('/admin');
    await expect(region('Applicants to review')).toContainText('Review 1');
    await follow(staff, 'Applicants');
    await staff.getByRole('button', { name: 'change the stage of Sam Okafor' }).click();
    await staff.getByRole('menuitem', { name: 'To call' }).click();
    await expect(staff.getByText('Sam Okafor moved to To call')).toBeVisible();
    await expectAccessible(staff);
    await follow(staff, 'Sam Okafor');
    await expectAccessible(staff);
    await follow(staff, 'View candidate');
    await press(staff, 'Add all');
    await expect(region('Details')).toContainText('HubSpot');
    await expectAccessible(staff);

    await staff.goto('/admin/roles/1/show/add');
    await staff.getByLabel('Drop resumes here').setInputFiles([
      {
        name: 'ana.docx',
        mimeType: 'text/plain',
        buffer: docxOf(
          ['Ana Petrov'],
          [
            'Quoting for a roofer',
            'Experience',
            'Estimator, Ridge Roofing, 2025',
            'Tickets',
            'White card',
          ],
        ),
      },
      { name: 'photo.txt', mimeType: 'text/plain', buffer: Buffer.from('GIF89a') },
    ]);
    await expect(staff.getByText('photo.txt was not added')).toBeVisible();
    await expect(staff.getByRole('button', { name: 'Confirm Ana Petrov' })).toBeVisible();
    await expectAccessible(staff);
    await staff.goto('/admin/roles/1/show');
    await follow(staff, 'Confirm');
    await press(staff, 'Confirm Ana Petrov');
    await expect(
      staff.getByText('Ana Petrov is in the pipeline for Solar Consultant'),
    ).toBeVisible();
    await expect(region('From the pool')).toContainText('Nobody else is available');
    await staff.getByLabel('Search the pool').fill('okafor');
    await expect(region('From the pool')).toContainText(/Sam Okafor.*In the pipeline: To call/);
    await follow(staff, 'Applicants');
    await expect(staff.getByRole('main')).toContainText(
      /33.*Ana Petrov.*74.*Sam Okafor.*2 of 3 skills, same city.*“Solar sales and HubSpot”/,
    );
    await staff.goto('/admin/candidates');
    await follow(staff, 'Ana Petrov');
    await expect(region('Work history')).toContainText(/Estimator2025Ridge Roofing.*White Card/);
    await expectAccessible(staff);

    await staff.goto('/admin/roles/1/show');
    await expect(region('New')).toContainText('Ana PetrovUploaded resume');
    await moveRightByKeyboard(staff, 'Sam Okafor', ['Screened']);
    await press(staff, 'Undo');
    await expect(staff.getByRole('link', { name: 'Call 1', exact: true })).toBeVisible();
    await expect(region('To call')).toContainText('Sam Okafor');
    await press(staff, 'New: change the stage of Ana Petrov');
    await staff.getByRole('menuitem', { name: 'Withdrawn' }).click();
    await expect(staff.getByRole('button', { name: 'stage of Sam Okafor' })).toBeFocused();
    await press(staff, 'Undo');
    await expect(region('New')).toContainText('Ana Petrov');
    await moveRightByKeyboard(staff, 'Sam Okafor', ['Screened', 'Presented']);
    await expect(staff.getByRole('heading', { name: 'Present Sam Okafor' })).toBeVisible();
    await staff.goBack();
    await moveRightByKeyboard(staff, 'Sam Okafor', ['Screened']);
    await expect(staff.getByRole('link', { name: 'Screened 1' })).toBeVisible();
    await expect(staff.getByRole('button', { name: 'Move Sam Okafor' })).toBeFocused();
    await expectAccessible(staff);

    await follow(staff, 'Shortlist');
    await follow(staff, 'Present: Sam Okafor');
    await staff.getByLabel('Why they are worth meeting').fill('Sells batteries.');
    for (const choice of ['Resume', 'Score', 'By email'])
      await staff.getByLabel(choice, { exact: true }).check();
    await press(staff, 'Save for later');
    await press(staff, 'Share 1 candidate');
    await press(staff, 'Share shortlist');
    await expect(region('Shortlist')).toContainText('Shared, not yet seen');
    await expectAccessible(staff);
  });

  const day = new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10);
  const card = jo.getByRole('article', { name: 'Sam Okafor' });

  await test.step('a scanner opens the link first, then Jo signs in and proposes times', async () => {
    const [link] = (await fresh.mailTo(email, /shortlist/)).text.match(/http\S+token=\S+/);
    browserErrors.allow(/status of 401/);
    await sam.goto(link);
    await expect(sam.getByRole('button', { name: 'Open my portal' })).toBeVisible();
    await expectAccessible(sam);
    await jo.goto(link);
    await press(jo, 'Open my portal');
    await expect(jo.getByText('1 new candidate matched this week')).toBeVisible();
    await expect(card).toContainText('74% match');
    await expectAccessible(jo);
    const fetched = async (name) =>
      (await jo.request.get(await jo.getByRole('link', { name }).getAttribute('href'))).body();
    expect((await fetched('Resume')).equals(resume)).toBe(true);
    expect((await fetched(/Download the agreement/)).toString()).toContain('/ByteRange');

    await press(jo, 'Notes');
    await jo.getByLabel('Add a note').fill('Ask about batteries.');
    await press(jo, 'Save Note');
    await expect(jo.getByRole('list', { name: 'Notes' })).toContainText('Jo Citizen');
    await expectAccessible(jo);
    await press(jo, 'Close');
    await press(jo, 'Book Interview');
    await press(jo, 'Propose particular times instead');
    await jo.getByLabel('Time 1').fill(`${day}T09:00`);
    await press(jo, 'Add another time');
    await jo.getByLabel('Time 2', { exact: true }).fill(`${day}T13:00`);
    await expectAccessible(jo);
    await press(jo, 'Request Interview');
    await expect(card).toContainText('1:00 pm AWST');
  });

  await test.step('staff confirm the second, and both sides are invited', async () => {
    await staff.goto('/admin');
    await press(staff, 'Reply about Sam Okafor');
    await staff.getByLabel('Your note').fill('Four sales in ten.');
    await press(staff, 'Send');
    await expect(region('Notes from clients')).toBeHidden();
    await press(staff, 'Confirm the interview with Sam Okafor');
    await staff.getByRole('button', { name: /:00 pm AE/, pressed: false }).click();
    await expectAccessible(staff);
    await press(staff, 'Confirm and invite');
    for (const address of [email, samEmail]) {
      const { attachments } = await fresh.mailTo(address, /^Interview confirmed/);
      expect(attachments[0].content.toString()).toContain(
        `DTSTART:${day.replaceAll('-', '')}T050000Z`,
      );
    }
    await jo.reload();
    await expect(card.getByRole('combobox')).toHaveValue('interview_scheduled');
    await expect(card).toContainText(/Notes\s*From us/);
    await staff.goto('/admin/roles/1/show');
    await region('Interviewing').getByRole('link', { name: 'Client: Interview Scheduled' }).click();
    await expect(region('Shortlist')).toContainText('Ask about batteries.');
    await staff.getByRole('tab', { name: 'Brief' }).click();
    await expect(region('Signature to first interview')).toContainText('On time');
  });

  await test.step('staff withdraw Jo’s access', async () => {
    await follow(staff, 'Sunward Solar');
    await press(staff, 'Withdraw access for Jo Citizen');
    await expect(region('Portal access')).toContainText('Withdrawn');
    await jo.reload();
    await expect(jo.getByRole('heading', { name: 'Sign in to your hiring portal' })).toBeVisible();
    await expectAccessible(jo);
  });
});

shared(
  'the demo dashboard is for staff, and keeps its changes only in the page',
  async ({ staffPage: page, browser }) => {
    const stranger = await (await browser.newContext()).newPage();
    await stranger.goto('/dashboard');
    await expect(stranger).toHaveURL(/\/admin\/login/);

    await page.goto('/dashboard');
    await expect(page.getByText('Demo Mode')).toBeVisible();
    const calls = [];
    page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
    await expect(page.getByText('5 new candidates matched this week')).toBeVisible();
    await expect(page.getByRole('definition')).toHaveText(['3', '12', '4', '1']);
    await expect(page.getByRole('switch')).toHaveCount(2);
    await expectAccessible(page);

    const role = page.getByRole('region', { name: 'Solar Sales Consultant' });
    const card = role.getByRole('article').first();
    await expect(card).toContainText('+2 more');
    await role.getByRole('switch').click();
    await expect(role.getByText('Paused')).toBeVisible();
    await role.getByRole('button', { name: 'View Details' }).click();
    await expect(page.getByRole('dialog')).toContainText('$75,000 – $95,000');
    await page.keyboard.press('Escape');
    await expect(role.getByRole('button', { name: 'View Details' })).toBeFocused();

    await role.getByRole('button', { name: 'Compare' }).click();
    await expect(page.getByRole('columnheader')).toHaveCount(3);
    await expectAccessible(page);
    await press(page, 'Close');

    await card.getByRole('button', { name: 'Book Interview' }).click();
    await press(page, 'Send Alex my times');
    await expect(card.getByRole('combobox')).toHaveValue('book_interview');
    await expect(card.getByRole('button', { name: 'Book Interview' })).toBeHidden();
    await card.getByRole('combobox').selectOption('Hired');
    await card.getByRole('button', { name: 'Notes' }).click();
    await page.getByLabel('Add a note').fill('Strong closer');
    await press(page, 'Save Note');
    await expect(page.getByRole('list', { name: 'Notes' })).toContainText(
      'Strong closerCurrent User',
    );
    await expect(page.getByLabel('Add a note')).toHaveValue('');
    await press(page, 'Close');
    const [resume] = await Promise.all([page.waitForEvent('popup'), follow(page, 'Resume')]);
    await expect(resume.getByText('Alex Marlowe (a sample)')).toBeVisible();
    await press(page, 'Need Help?');
    await page.getByLabel('How can we help?').fill('Hello');
    await expectAccessible(page);
    await press(page, 'Send Message');
    await expect(page.getByText('Message sent')).toBeVisible();
    expect(calls).toEqual([]);

    await page.reload();
    await expect(role.getByRole('switch')).toBeChecked();
    await expect(card.getByRole('combobox')).toHaveValue('matched');
  },
);
