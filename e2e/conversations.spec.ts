import { eml, MailAccount, multipart } from '../backend/test/support/mail-account.ts';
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

const test = testOnFirstStart({ ...WITH_OWNER, ALLOW_PRIVATE_URLS: 'true' });

const DEVICES = { desktop: { width: 1440, height: 900 }, phone: PHONE };
const JO = 'jo@sunward.example';
/** A message waits a few seconds in case it is undone. */
const AFTER_UNDO = { timeout: 20_000 };

let account;
test.beforeEach(async () => (account = await new MailAccount(OWNER.email).start()));
test.afterEach(() => account.stop());

for (const [device, viewport] of Object.entries(DEVICES)) {
  test(`an enquiry is answered from Today, and its reply in the same thread, on a ${device}`, async ({
    staffPage: page,
    api,
    fresh,
  }) => {
    const panel = (name) => page.getByRole('region', { name, exact: true });
    const editor = page.getByRole('textbox', { name: 'Message' });
    const sent = () => account.smtp.to(JO);
    const remote = [];
    page.on(
      'request',
      (request) => !request.url().startsWith(fresh.url) && remote.push(request.url()),
    );
    await page.setViewportSize(viewport);

    await test.step('connect a mailbox', async () => {
      await page.goto('/admin/account');
      await press(page, 'Connect a mailbox');
      await choose(page, 'Provider', 'Another provider (IMAP and SMTP)');
      await page.getByRole('textbox', { name: 'App password' }).fill(account.login.password);
      for (const kind of ['imap', 'smtp']) {
        await page.getByLabel(`${kind} server`).fill('127.0.0.1');
        await page.getByLabel(`${kind} port`).fill(String(account.servers[`${kind}Port`]));
      }
      await press(page, 'Connect');
      await expect(panel('Your mailbox')).toContainText('Last read on');
      await expectAccessible(page);
    });

    await test.step('answer the enquiry, after a reload and an undo', async () => {
      const enquiry = {
        fullName: 'Jo Citizen',
        companyName: 'Sunward Solar',
        email: JO,
        phone: '0491 570 156',
      };
      await api('POST', 'contact', {
        ...enquiry,
        roles: 'Rep',
        urgency: 'immediate',
        message: 'Do you cover Geelong?',
      });
      await page.goto('/admin');
      await press(page, 'Email');
      await expect(panel('What they wrote')).toHaveText('Do you cover Geelong?');
      await expect(editor).toBeFocused();
      await page.keyboard.type('Yes, we cover Gelong.');
      await page
        .locator('[role=dialog] input[type=file]')
        .setInputFiles({ name: 'Fees.txt', mimeType: 'text/plain', buffer: Buffer.from('$3,500') });
      await expect(page.getByRole('link', { name: 'Fees.txt' })).toBeVisible();
      await expect(page.getByText('Draft saved')).toBeVisible();
      await expectAccessible(page);

      await page.reload();
      await press(page, 'Email');
      await expect(editor).toHaveText('Yes, we cover Gelong.');
      await press(page, 'Send');
      await press(page, 'Undo');
      await editor.fill('Yes, we cover Geelong.');
      await press(page, 'Send');
      await expect(panel('Waiting for a reply')).toContainText('Nobody is waiting', AFTER_UNDO);
      await expect.poll(sent).toMatchObject([
        {
          subject: 'Your hiring enquiry',
          text: expect.stringContaining('cover Geelong.'),
          attachments: [{ filename: 'Fees.txt' }],
        },
      ]);
    });

    await test.step('get the reply through IMAP, and answer it', async () => {
      const html = `<p>Great. Is Tuesday free?<img src="${fresh.url.replace('127.0.0.1', 'localhost')}/pixel.gif"></p><script>document.title = 'ran'</script><blockquote type="cite">Yes, we cover Geelong.</blockquote>`;
      const thread = {
        'Message-ID': '<reply@sunward.example>',
        'In-Reply-To': sent()[0].messageId,
      };
      account.put(
        eml({
          From: `Jo Citizen <${JO}>`,
          Subject: 'Re: Your hiring enquiry',
          ...thread,
          ...multipart('alternative', [`Content-Type: text/html\n\n${html}`]),
        }),
      );
      // Or it would be up to 30 seconds.
      await api('POST', 'admin/mailboxes/own/sync');
      await expect.poll(() => api('GET', 'admin/conversations/counts')).toMatchObject({ mine: 1 });
      await page.reload();
      await expect(panel('Emails to answer')).toContainText('Is Tuesday free?');
      await follow(page, 'Jo Citizen: Your hiring enquiry');
      const reply = page.getByRole('article', { name: 'Email from Jo Citizen' });
      await expect(reply).toContainText('Is Tuesday free?');
      await expect(reply).not.toContainText('we cover');
      await press(page, 'Show quoted text');
      await expect(reply).toContainText('we cover');
      await expectAccessible(page);

      await press(page, 'Reply');
      await editor.fill('Tuesday at 10 it is.');
      await page.keyboard.press('Control+Enter');
      await expect.poll(sent, AFTER_UNDO).toHaveLength(2);
      expect(sent()[1]).toMatchObject({
        subject: 'Re: Your hiring enquiry',
        inReplyTo: thread['Message-ID'],
        references: [sent()[0].messageId, thread['Message-ID']],
      });
    });

    await follow(page, 'Jo Citizen');
    await expect(panel('Conversations').getByRole('article')).toHaveText([
      /cover Geelong/,
      /Tuesday free/,
      /Tuesday at 10/,
    ]);
    await expect(panel('Conversations')).not.toContainText('Awaits an answer');
    await expectAccessible(page);
    expect(remote).toEqual([]);
  });
}

test('a draft survives a second tab and Back, and the composer shows what is sent meanwhile', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/409|ERR_FAILED/);
  const { id } = await api('POST', 'leads', { fullName: 'Jo Citizen', email: JO });
  const drafts = async () => (await api('GET', 'admin/drafts')).map(({ html }) => html).sort();
  const editorIn = (tab) => tab.getByRole('textbox', { name: 'Message' });
  await page.goto('/admin/leads');
  await openPage(page, 'Jo Citizen');
  await press(page, 'Email');
  await editorIn(page).fill('First');
  await expect.poll(drafts).toEqual(['<p>First</p>']);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, 'Email');
  await editorIn(other).fill('Newer');
  await expect.poll(drafts).toEqual(['<p>Newer</p>']);
  await other.close();
  await editorIn(page).fill('Stale');
  await expect(page.getByText('changed in another tab')).toBeVisible();
  await page.goBack();
  await expect(editorIn(page)).toBeHidden();
  await expect(page).toHaveURL(new RegExp(`/leads/${id}`));
  expect(await drafts()).toEqual(['<p>Newer</p>', '<p>Stale</p>']);

  await press(page, 'Email');
  await editorIn(page).fill('Yes, we do');
  const message = { to: [JO], subject: 'Geelong', text: 'We cover it.' };
  await api('POST', 'admin/messages', { about: { type: 'lead', id }, ...message });
  await expect(page.getByText('has just sent: “We cover it.”')).toBeVisible(AFTER_UNDO);

  await page.route('**/api/admin/drafts/*', (route) => route.abort());
  await editorIn(page).fill('Offline');
  await page.keyboard.press('Escape');
  await press(page, 'Close without saving');
  await expect(editorIn(page)).toBeHidden();
});
