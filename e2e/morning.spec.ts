import {
  choose,
  expect,
  expectAccessible,
  follow,
  OWNER,
  PHONE,
  openPage,
  press,
  testOnFirstStart,
  WITH_OWNER,
} from './support/fixtures.ts';

// An agency of its own, so that Today holds this morning's leads and no others.
const test = testOnFirstStart(WITH_OWNER);

const DEVICES = { desktop: { width: 1440, height: 900 }, phone: PHONE };

for (const [device, viewport] of Object.entries(DEVICES)) {
  test(`a morning’s leads, from Today to a client with a live role, on a ${device}`, async ({
    staffPage: page,
    api,
    fresh,
  }) => {
    const panel = (name) => page.getByRole('region', { name });
    async function goTo(entry) {
      if (device === 'phone') await press(page, 'Open menu');
      await page
        .getByRole('navigation', { name: 'Console' })
        .getByRole('link', { name: entry })
        .click();
    }
    await page.setViewportSize(viewport);
    await page.goto('/admin');
    await expect(panel('Waiting for a reply')).toContainText('Nobody is waiting');

    const enquire = (fullName, companyName) =>
      api('POST', 'contact', {
        fullName,
        companyName,
        email: `${companyName.toLowerCase()}@example.com`,
        phone: '0491 570 156',
        roles: 'Rep',
        urgency: 'immediate',
      });
    await enquire('Nick Stavros', 'Ampwell');
    await enquire('José O’Brien', 'Redgum');
    await page.reload();
    await expect(panel('Waiting for a reply')).toContainText(/Nick Stavros.*José O’Brien/);
    await expectAccessible(page);

    await test.step('call the one who has waited longest', async () => {
      await page.getByRole('button', { name: 'Log call' }).first().click();
      await page.getByRole('dialog').getByLabel('Note').fill('Needs a rep by March');
      await expectAccessible(page);
      await press(page, 'Save');
      await expect(panel('Waiting for a reply')).not.toContainText('Nick Stavros');
    });

    await test.step('remind the other, and plan to try again', async () => {
      await openPage(page, 'José O’Brien');
      await press(page, 'Remind');
      await expect(page.getByRole('button', { name: 'Remind' })).toBeDisabled();
      await fresh.mailTo('redgum@example.com', /Still hiring/);
      await expect(panel('History')).toContainText('Still hiring?');
      await press(page, 'Set a follow-up');
      await expect(page.getByRole('combobox', { name: 'Owner' })).toHaveText('owner@example.com');
      await press(page, 'Today');
      await press(page, 'Save Follow-up');
      await expect(panel('Follow-ups')).toContainText('Today');
      await expect(page.getByRole('dialog')).toBeHidden();
      await expectAccessible(page);

      await goTo('Today');
      await expect(panel('Follow-ups due')).toContainText('José O’Brien');
      await press(page, 'Done');
      await expect(panel('Follow-ups due')).toContainText('None due');
    });

    await test.step('find the first again, and convert them', async () => {
      if (device === 'phone') await press(page, 'Search');
      else await page.keyboard.press('Control+k');
      await page.getByPlaceholder('Search leads, clients, jobs, or candidates...').fill('stvros');
      await expect(page.getByRole('option', { name: /Nick Stavros/ })).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Enter');
      await press(page, 'Convert to Client');
      await choose(page, 'Role title', 'Sales Representative');
      await press(page, 'Complete Setup');
      await expect(panel('History')).toContainText(
        /Converted to the client.*Needs a rep by March.*Sent the contact form/,
      );
      await expectAccessible(page);
    });

    await test.step('open their role', async () => {
      await follow(page, 'Add Job');
      await page.getByLabel('Title').fill('Fleet Sales Lead');
      await page.getByLabel('Location').fill('Sydney');
      await press(page, 'Create Job');
      await expect(page.getByRole('heading', { name: 'Live Roles' })).toBeVisible();
      await expect(
        page.getByRole('button', { name: 'Active: change the status of Fleet Sales Lead' }),
      ).toBeVisible();
      await expectAccessible(page);

      await enquire('Priya Nair', 'Tallow');
      await fresh.mailTo(OWNER.email, /Priya Nair/);
      await goTo('Alerts');
      const unanswered = page.getByRole('listitem').filter({ hasText: 'Priya Nair' });
      await expect(unanswered).toContainText('Sent');
      await expect(page.getByText('New enquiry from Nick Stavros')).toBeHidden();
      await unanswered.getByRole('button', { name: 'Dismiss' }).click();
      await expect(unanswered).toBeHidden();
      await goTo('Today');
      await expect(panel('New clients this week')).toContainText(/1 of 5.*Ampwell/);
    });
  });
}
