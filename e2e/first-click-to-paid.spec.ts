import { readFile } from 'node:fs/promises';
import { addDays, calendarDate, formatCalendarDate } from '../backend/dist/shared/dates.js';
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
  WITH_OWNER,
} from './support/fixtures.ts';

// Its own, as the report counts everything.
const test = testOnFirstStart(WITH_OWNER);

test('from an ad click to a paid invoice that the report credits to its campaign', async ({
  staffPage: staff,
  api,
  browser,
  fresh,
  browserErrors,
}) => {
  test.slow();
  const open = async (timezoneId) => {
    const context = await browser.newContext({ viewport: PHONE, timezoneId });
    browserErrors.watch(context);
    return context.newPage();
  };
  const [jo, abroad] = [await open('Australia/Perth'), await open('America/Los_Angeles')];
  const email = 'jo@example.com';
  const region = (name, page = staff) => page.getByRole('region', { name, exact: true });
  const today = calendarDate(new Date(), 'Australia/Melbourne');
  browserErrors.allow(/status of (401|409)/);

  await test.step('the owner blocks out the first hour of each day', async () => {
    await staff.goto('/admin/reports');
    await expect(staff.getByText('No leads came in during this period.')).toBeVisible();
    await expectAccessible(staff);
    await staff.goto('/admin/settings?tab=calls');
    await staff.getByLabel('Hours of notice').fill('0');
    await press(staff, 'Add a blocked-out time');
    await choose(staff, 'When', 'Every day');
    await staff.getByLabel('From').fill('09:00');
    await staff.getByLabel('Until').fill('10:00');
    await expectAccessible(staff);
    await press(staff, 'Save Changes');
    await expect
      .poll(async () => (await api('GET', 'admin/settings/business')).blockedTimes.length)
      .toBe(1);
  });

  await test.step('Jo clicks an ad, enquires, loses one time to someone else and books the next', async () => {
    await jo.goto('/?utm_source=google&utm_medium=cpc&utm_campaign=solar-summer');
    await jo.locator('main a[href="/booking"]').first().click();
    await expect(jo.getByRole('button', { name: 'Next Step' })).toBeEnabled();
    await jo.getByLabel('Full Name').fill('Jo Citizen');
    await jo.getByLabel('Company Name').fill('Sunward Solar');
    await press(jo, 'Next Step');
    await jo.getByLabel('Email Address').fill(email);
    await jo.getByLabel('Phone Number').fill('0491 570 156');
    await press(jo, 'Next Step');
    await jo.getByLabel('Roles to Fill').fill('A solar consultant');
    await jo.getByLabel('Hiring Timeline').selectOption('immediate');
    await press(jo, 'Submit Request');
    await follow(jo, 'Start Hiring Now');

    const times = jo.getByRole('group', { name: 'Time', exact: true }).getByRole('radio');
    await jo.getByRole('group', { name: 'Day' }).getByRole('radio').nth(1).check();
    // 10:00 in Melbourne, with daylight saving or without.
    await expect(times.first()).toHaveAccessibleName(/^[78]:00 am$/);
    await times.last().check();
    await expectAccessible(jo);
    const { slots } = await api('GET', `calls/${jo.url().split('/').at(-1)}`);
    const days = [...new Set(slots.hiring.map((slot) => calendarDate(slot, 'Australia/Perth')))];
    const startsAt = slots.hiring.findLast(
      (slot) => calendarDate(slot, 'Australia/Perth') === days[1],
    );
    const rival = await api('POST', 'leads', {
      fullName: 'Lee Park',
      email: 'lee@example.com',
      phone: '0491 570 157',
    });
    await api('POST', 'admin/bookings', { leadId: rival.id, kind: 'hiring', startsAt });
    await press(jo, 'Book my call');
    await expect(jo.getByRole('alert')).toContainText('no longer free');
    await expect(times).toHaveCount(27);
    await times.first().check();
    await press(jo, 'Book my call');
    await expect(jo.getByRole('heading', { name: 'Your call is booked' })).toBeFocused();
    await expectAccessible(jo);
  });

  await test.step('from the mail, Jo cancels and books again, and staff see it on Today', async () => {
    await jo.goto((await fresh.mailTo(email, /is booked.*AWST/)).text.match(/http\S+/)[0]);
    await press(jo, 'Cancel the call');
    await press(jo, 'Yes, cancel it');
    await expect(jo.getByRole('heading', { name: 'Your call is cancelled' })).toBeVisible();
    await press(jo, 'Choose another time');
    await jo.getByRole('radio', { name: /^Discovery call/ }).check();
    await jo.getByRole('group', { name: 'Day' }).getByRole('radio').nth(1).check();
    await jo.getByRole('radio', { name: '11:00 am' }).check();
    await press(jo, 'Book my call');
    await expect(jo.getByText(/11:00 am AWST/)).toBeVisible();
    await staff.goto('/admin');
    await expect(region('Calls and interviews')).toContainText('30-minute discovery call');
    await follow(staff, 'Calls');
    await expect(
      staff.getByRole('button', { name: 'Move the call with Jo Citizen' }),
    ).toBeVisible();
    await expectAccessible(staff);
  });

  await test.step('Jo becomes a client, signs, and hires from the shortlist', async () => {
    const clientCompanyId = (await api('POST', 'leads/1/convert-to-client')).clientCompany.id;
    const { proposal } = await api('POST', 'proposals', { clientCompanyId, status: 'sent' });
    await api('POST', `proposals/${proposal.token}/sign`, { signerName: 'Jo Citizen' });
    const { id: candidateId } = await api('POST', 'admin/candidates', { fullName: 'Sam Okafor' });
    await api('POST', 'admin/matches', { candidateId, jobRoleId: 1 });
    await jo.goto((await api('POST', 'admin/job-roles/1/share', {})).links[0].url);
    await press(jo, 'Open my portal');
    await jo.getByLabel('Status of Sam Okafor').selectOption('hired');
    await expect(jo.getByText('Sam Okafor: Hired')).toBeVisible();
  });

  await test.step('the start date reads the same in Perth and Los Angeles', async () => {
    const startDate = addDays(today, 60);
    await staff.goto('/admin');
    await press(staff, 'Confirm start date for Sam Okafor');
    await staff.getByLabel(/^Start date/).fill(startDate);
    await expect(staff.getByText('the signed proposal’s $3,500')).toBeVisible();
    await expectAccessible(staff);
    await press(staff, 'Confirm');
    // The dialog hides the page behind it until the date is saved.
    await expect(staff.getByRole('dialog')).toBeHidden();
    await expect(region('Hired, with no start date')).toBeHidden();
    await jo.reload();
    await expect(
      jo.getByText(`Sam Okafor starts on ${formatCalendarDate(startDate)}`),
    ).toBeVisible();
    await expect(jo.getByText('Your guarantee’s last day is')).toBeVisible();
    await abroad.request.post('/api/admin/login', { data: OWNER });
    await abroad.goto('/admin/placements');
    await expect(abroad.getByText(`Starts ${formatCalendarDate(startDate)}`)).toBeVisible();
    await expectAccessible(abroad);
  });

  await test.step('with bank details set, Sam starts today and the invoice goes out', async () => {
    await api('PUT', 'admin/settings/business', { abn: '51 824 753 556' });
    await staff.goto('/admin/settings?tab=bank');
    await press(staff, 'Add bank details');
    await staff.getByLabel('Account name').fill('Firstday Pty Ltd');
    await staff.getByLabel('BSB').fill('063000');
    await staff.getByLabel('Account number').fill('12345678');
    await staff.getByLabel('Your password').fill(OWNER.password);
    await press(staff, 'Save bank details');
    await expect(region('Bank details')).toContainText('063-000');
    await follow(staff, 'Placements');
    await press(staff, 'Change');
    await staff.getByLabel(/^Start date/).fill(today);
    await press(staff, 'Save Changes');
    const [{ content }] = (await fresh.mailTo(email, /^Tax invoice INV-0001/)).attachments;
    expect(await textOfPdf(content)).toContain('Total including GST $3,500.00');
    await jo.reload();
    await expect(region('Invoices', jo)).toContainText('INV-0001, $3,500 Unpaid');
    await expectAccessible(jo);
  });

  await test.step('staff record its payment in two parts, export it, and follow the campaign’s bar back to it', async () => {
    await follow(staff, 'INV-0001');
    await press(staff, 'Record payment: INV-0001');
    await staff.getByLabel(/^Amount/).fill('3,000');
    await expect(staff.getByText('$500 will still be owing.')).toBeVisible();
    await expectAccessible(staff);
    await press(staff, 'Record payment');
    await fresh.mailTo(email, /^Receipt for your payment of invoice INV-0001/);
    await expect(region('Balance', staff)).toContainText('Owing$500.00');
    await press(staff, 'Record payment: INV-0001');
    await press(staff, 'Record payment');
    await expect(region('Balance', staff)).toContainText('Owing$0.00');
    await expectAccessible(staff);
    await follow(staff, 'Invoices');
    await press(staff, 'Export for Xero');
    const [file] = await Promise.all([staff.waitForEvent('download'), press(staff, 'Download')]);
    expect(await readFile(await file.path(), 'utf8')).toContain(
      'Sunward Solar,jo@example.com,INV-0001',
    );

    await abroad.goto('/admin/reports');
    await expect(abroad.getByRole('link', { name: 'Paid, Ad: $3,500' })).toBeVisible();
    await expectAccessible(abroad);
    await follow(staff, 'Reports');
    await expect(staff.getByRole('link', { name: 'Reached, Paid: 1 (50%)' })).toBeVisible();
    await expectAccessible(staff);
    await follow(staff, 'Paid, solar-summer: $3,500');
    await expect(staff.getByText('From Reports: Paid, solar-summer')).toBeVisible();
    await expect(staff.getByRole('link', { name: 'INV-0001 to Sunward Solar' })).toBeVisible();
    await expectAccessible(staff);
  });
});
