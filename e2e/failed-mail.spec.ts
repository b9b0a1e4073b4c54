import {
  expect,
  expectAccessible,
  newEmail,
  press,
  testOnFirstStart,
  WITH_OWNER,
} from './support/fixtures.ts';

// An agency of its own, as the mail server's trouble would reach every other test.
const test = testOnFirstStart(WITH_OWNER);

test('mail that is refused shows on its record and on Today, until Retry all sends it', async ({
  staffPage: page,
  api,
  fresh: { mailbox, mailTo },
}) => {
  const panel = (name) => page.getByRole('region', { name });
  const [contact, enquirer] = [newEmail(), newEmail()];

  await test.step('a proposal', async () => {
    const client = { companyName: 'Ampwell', contactName: 'Nick Stavros', email: contact };
    const clientCompanyId = (await api('POST', 'admin/client-companies', client)).id;
    const { proposal } = await api('POST', 'proposals', { clientCompanyId, status: 'sent' });
    mailbox.refusals.set(contact, 550);
    await page.goto(`/admin/proposals/${proposal.id}/show`);
    await press(page, 'Send again');
    await press(page, 'Send Proposal');
    await expect(page.getByText(`This proposal did not reach ${contact}.`)).toBeVisible();
    await expect(panel('History')).toContainText(`Email to ${contact} was refused`);
    await expect(panel('Reminders')).toContainText('None is planned');
    await expectAccessible(page);
  });

  await test.step('a lead’s reminder', async () => {
    const form = { fullName: 'Jo Citizen', companyName: 'Redgum', roles: 'Rep', urgency: 'month' };
    await api('POST', 'contact', { ...form, email: enquirer, phone: '0491 570 156' });
    await mailTo(enquirer, /./);
    mailbox.refusals.set(enquirer, 550);
    await page.goto(`/admin/leads/${(await api('GET', 'leads'))[0].id}/show`);
    await press(page, 'Remind');
    await expect(panel('History')).toContainText(`Email to ${enquirer} was refused`);
    await expect(page.getByRole('button', { name: 'Remind', exact: true })).toBeEnabled();
  });

  await test.step('Today', async () => {
    await page.goto('/admin');
    await expect(panel('Emails that failed')).toContainText(new RegExp(`${enquirer}.*${contact}`));
    await expect(page.getByRole('group', { name: 'Email not delivered' })).toContainText('Ampwell');
    await expect(page.getByText('Not opened yet')).toBeHidden();
    await expectAccessible(page);
  });

  await test.step('Retry all', async () => {
    mailbox.refusals.clear();
    await page.goto('/admin/outbox');
    await press(page, 'Retry all');
    await page.getByRole('dialog').getByRole('button', { name: 'Retry all' }).click();
    await mailTo(contact, /proposal/);
    await mailTo(enquirer, /^Still hiring/);
    await page.goto('/admin');
    await expect(page.getByText('Not opened yet')).toBeVisible();
    await expect(panel('Emails that failed')).toBeHidden();
  });

  await test.step('a delayed message shows under Tasks until it goes', async () => {
    const email = newEmail();
    mailbox.refusals.set(email, 451);
    await api('POST', 'admin/invitations', { email });
    await page.goto('/admin/settings?tab=tasks');
    await expect(page.getByText('Last error: 451 Mailbox unavailable')).toBeVisible();
    await expect(page.getByText('1 failing')).toBeVisible();
    await press(page, 'Try now: Sending email');
    await expect(page.getByText('Trying 1 task again now')).toBeVisible();
    await expectAccessible(page);
    mailbox.refusals.clear();
    // Repeated, as an attempt that is under way may still be refused.
    await expect(async () => {
      await api('POST', 'admin/tasks/mail.send/retry');
      expect(mailbox.to(email)).toHaveLength(1);
    }).toPass();
    await expect(page.getByText('No tasks are waiting or failing')).toBeVisible();
  });
});
