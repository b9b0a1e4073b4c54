import { expect, expectAccessible, newEmail, PHONE, press, test } from './support/fixtures.ts';

test.use({ viewport: PHONE, hasTouch: true });

test('on a phone, a tapped number leads to a text, a logged call and its next step', async ({
  staffPage: page,
  api,
}) => {
  const lead = { fullName: 'Tess Ringer', email: newEmail(), phone: '0491 570 156' };
  const { id } = await api('POST', 'leads', lead);
  const about = { type: 'lead', id };
  await api('POST', 'admin/follow-ups', {
    about,
    description: 'Ask about March',
    dueOn: '2020-01-01',
  });
  const body = 'Hi {{firstName}}, Q&A about {{company}}?';
  await api('POST', 'admin/templates', { name: 'Quick question', channel: 'text', body });
  // This browser has no app to ring or text with.
  await page.addInitScript(`addEventListener('click', (event) => {
    const link = event.target.closest('[href^="tel:"], [href^="sms:"]');
    if (link) { event.preventDefault(); window.opened = link.href; }
  }, { capture: true })`);
  const panel = (name) => page.getByRole('region', { name, exact: true });
  const offer = panel('Not logged yet');

  await page.goto(`/admin/leads/${id}/show`);
  await page.getByRole('link', { name: lead.phone }).tap();
  await page.reload();
  await expect(offer).toContainText('Did you call Tess Ringer?');

  await offer.getByRole('button', { name: 'Text' }).tap();
  await press(page, 'Template');
  await page.getByRole('option', { name: 'Quick question' }).tap();
  await expect(page.getByRole('dialog')).toContainText('no value for {{company}}');
  await expect(page.getByRole('button', { name: 'Open in Messages' })).toBeDisabled();
  await page.getByLabel('Message').fill('Hi Tess, Q&A at 1+1?');
  await page.getByRole('link', { name: 'Open in Messages' }).tap();
  expect(await page.evaluate('window.opened')).toBe(
    'sms:0491570156?&body=Hi%20Tess%2C%20Q%26A%20at%201%2B1%3F',
  );
  await expect(offer).toContainText('Did you send the text');
  expect(await api('GET', `admin/activity?filter={"leadId":${id},"kind":"call"}`)).toEqual([]);
  await press(page, 'Yes, log it');
  await expect(panel('History')).toContainText('Logged a text message');

  await offer.getByRole('button', { name: 'Log call' }).tap();
  await page.getByRole('radio', { name: 'No answer' }).tap();
  await expect(page.getByLabel('What to do')).toHaveValue('Ask about March');
  await expectAccessible(page);
  await press(page, 'Save');
  await expect(offer).toBeHidden();
  await expect(panel('History')).toContainText('Called, with no answer');
  await expect(panel('Follow-ups')).toContainText(/Ask about March.*Show 1 finished/);
  await expect(panel('Follow-ups')).not.toContainText('Was due');

  await press(page, 'Done');
  await expect(panel('History')).toContainText(/(Finished the follow-up.*){2}/);
  await press(page, 'Undo');
  await expect(panel('History')).toContainText('Reopened the follow-up');
});
