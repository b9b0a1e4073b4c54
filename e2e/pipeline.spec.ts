import { moveRightByKeyboard } from './support/board.ts';
import { choose, expect, expectAccessible, newEmail, press, test } from './support/fixtures.ts';
import { holdUpdates } from './support/live.ts';

/** Leads of one made-up company, and the pipeline filtered to them. */
async function openPipeline(page, api, names) {
  const companyName = `Firm ${crypto.randomUUID().slice(0, 8)}`;
  const leads = [];
  for (const fullName of names)
    leads.push(await api('POST', 'leads', { fullName, companyName, email: newEmail() }));
  await page.goto(`/admin/leads?filter=${encodeURIComponent(JSON.stringify({ q: companyName }))}`);
  return leads;
}

const column = (page, name) => page.getByRole('region', { name, exact: true });

test('on the board a lead moves by keyboard or mouse in one request, and is put back if that fails', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/409/);
  await holdUpdates(page);
  const [ada] = await openPipeline(page, api, ['Ada Board', 'Ben Board']);
  await press(page, 'Board');
  await expect(column(page, 'New').getByRole('heading')).toHaveText('New 2');
  await expectAccessible(page);
  const writes = [];
  page.on('request', (request) => {
    // The console also tells the server, by the clock, that someone is still there.
    if (request.method() !== 'GET' && request.url().includes('/api/leads'))
      writes.push(request.postDataJSON().status);
  });

  await moveRightByKeyboard(page, 'Ada Board', ['Contacted']);
  await expect(column(page, 'Contacted').getByRole('heading')).toHaveText('Contacted 1');
  await expect(page.getByRole('button', { name: 'Move Ada Board' })).toBeFocused();

  await page.getByRole('button', { name: 'Move Ben Board' }).hover({ position: { x: 180, y: 12 } });
  await page.mouse.down();
  const target = await column(page, 'Booked').boundingBox();
  await page.mouse.move(target.x + 180, target.y + 100, { steps: 12 });
  await expect(page.getByText('Over Booked.')).toBeAttached();
  await page.mouse.up();
  await expect(column(page, 'Booked').getByRole('heading')).toHaveText('Booked 1');
  expect(writes).toEqual(['contacted', 'booked']);
  await expect(page.getByRole('button', { name: 'Move Ben Board' })).toBeVisible();

  await api('PUT', `leads/${ada.id}`, { phone: '0491 570 110' });
  await moveRightByKeyboard(page, 'Ada Board', ['Booked']);
  await expect(page.getByRole('alert')).toContainText(
    /Ada Board was put back in Contacted.*Someone else/,
  );
  await expect(column(page, 'Contacted')).toContainText('Ada Board');
  await expect(column(page, 'Booked')).not.toContainText('Ada Board');

  await moveRightByKeyboard(page, 'Ben Board', [
    'Call done',
    'Client',
    'Not ready',
    'Closed',
    'DNQ',
  ]);
  await expect(column(page, 'DNQ').getByRole('heading')).toHaveText('DNQ 1');
});

test('a long column pages under an exact count, with no request for each card', async ({
  staffPage: page,
  api,
}) => {
  await openPipeline(
    page,
    api,
    Array.from({ length: 45 }, (_, index) => `Paged ${index}`),
  );
  await expect(page.getByText('1–24 of 45')).toBeVisible();
  await press(page, 'Next page');
  await expect(page.getByText('25–45 of 45')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Next page' })).toBeDisabled();
  await page.goto(page.url().replace('page=2', 'page=1'));
  await expect(page.getByText('1–24 of 45')).toBeVisible();
  const requests = [];
  page.on(
    'request',
    (request) => request.url().includes('/api/leads') && requests.push(request.url()),
  );

  await press(page, 'Board');
  await expect(column(page, 'New').getByRole('heading')).toHaveText('New 45');
  await expect(column(page, 'New').getByRole('article')).toHaveCount(20);
  await press(page, 'Show more');
  await expect(column(page, 'New').getByRole('article')).toHaveCount(40);
  expect(requests).toHaveLength(8 + 1);
});

test('several leads are changed and deleted together, and Back undoes a filter', async ({
  staffPage: page,
  api,
}) => {
  await openPipeline(page, api, ['Cy Bulk', 'Di Bulk', 'Ed Bulk']);
  const rows = page.getByRole('row').filter({ hasText: 'Bulk' });
  await page.getByLabel('Select Cy Bulk').check();
  await page.getByLabel('Select Di Bulk').check();
  await expectAccessible(page);
  await press(page, 'Set status');
  await choose(page, 'Status', 'Not ready');
  await press(page, 'Apply');
  await expect(rows.filter({ hasText: 'Not ready' })).toHaveCount(2);

  await page.getByRole('combobox', { name: 'Status' }).selectOption('new');
  await expect(rows).toHaveCount(1);
  await page.goBack();
  await expect(rows).toHaveCount(3);

  await page.getByLabel('Select Ed Bulk').check();
  await press(page, 'Select all 3');
  await press(page, 'Assign');
  await choose(page, 'Assigned to', 'owner@example.com');
  await press(page, 'Apply');
  await expect(page.getByText('3 leads updated')).toBeVisible();

  await page.getByLabel('Select Ed Bulk').check();
  await press(page, 'Delete');
  await expect(page.getByRole('dialog')).toContainText('notes, history, alerts and mail go too');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(rows).toHaveCount(2);
});

test('a refused reminder and a failed note each give the reason, and the note is kept', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/409|ERR_FAILED/);
  const [{ id }] = await openPipeline(page, api, ['Flo Cold']);
  await press(page, 'Remind');
  await expect(page.getByRole('alert')).toContainText(
    'neither consented to marketing nor made an enquiry',
  );

  await press(page, 'Notes');
  await page.getByRole('textbox', { name: 'Note' }).fill('Half a thought');
  await page.reload();
  await press(page, 'Notes');
  await page.route(`**/api/leads/${id}/notes`, (route) => route.abort(), { times: 1 });
  await press(page, 'Save Note');
  await expect(page.getByRole('dialog')).toContainText('could not be reached');
  // This time it is saved, and only the answer is lost.
  await page.route(`**/api/leads/${id}/notes`, (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.method() === 'POST'),
    press(page, 'Save Note'),
  ]);
  await press(page, 'Save Note');
  await expect(page.getByRole('textbox', { name: 'Note' })).toBeEmpty();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText('Half a thought');
  const history = await api('GET', `admin/activity?filter={"leadId":${id},"kind":"note"}`);
  expect(history).toHaveLength(1);
});

test('a client with a signed proposal cannot be deleted, and is made inactive instead', async ({
  staffPage: page,
  api,
}) => {
  const { id } = await api('POST', 'admin/client-companies', {
    companyName: 'Kept',
    contactName: 'Jo',
    email: newEmail(),
  });
  const { proposal } = await api('POST', 'proposals', { clientCompanyId: id, status: 'sent' });
  await api('POST', `proposals/${proposal.token}/sign`, { signerName: 'Jo' });
  await page.goto(`/admin/clients/${id}/show`);
  await press(page, 'Delete Kept');
  await expect(page.getByRole('dialog')).toContainText('1 signed proposal');
  await press(page, 'Make inactive');
  await expect(page.getByRole('button', { name: /^Inactive/ })).toBeVisible();
});

test('the unsubscribe link changes nothing until its button is pressed', async ({
  page,
  api,
  agency,
}) => {
  const email = newEmail();
  await api('POST', 'guide-optin', { name: 'Gus', email, hasConsentedToMarketing: true });
  const lead = async () => (await api('GET', `leads?filter=${JSON.stringify({ q: email })}`))[0];
  await api('POST', `leads/${(await lead()).id}/reminder`);
  const mail = await agency.mailTo(email, /Still hiring/);

  await page.goto(mail.text.match(/Unsubscribe: (\S+)/)[1], { waitUntil: 'networkidle' });
  await expectAccessible(page);
  expect((await lead()).unsubscribedAt).toBeNull();
  await press(page, 'Unsubscribe');
  await expect(page.getByRole('heading', { name: 'You’re unsubscribed' })).toBeFocused();
  expect((await lead()).unsubscribedAt).not.toBeNull();
});

test('Enter opens the first result of a search, even before it has arrived', async ({
  staffPage: page,
  api,
}) => {
  const [{ email }] = await openPipeline(page, api, ['Hal Quick']);
  await press(page, 'Search');
  await page.getByRole('combobox', { name: 'Search everything' }).fill(email);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Hal Quick' })).toBeVisible();
});

test('a hit in an older note shows its passage, as text', async ({ staffPage: page, api }) => {
  const [{ id }] = await openPipeline(page, api, ['Ora Finch']);
  for (const body of ['Fits <b>pergolas</b> in Lorne.', 'Ring on Friday.'])
    await api('POST', `leads/${id}/notes`, { body });
  const passage = 'Note: Fits <b>pergolas</b> in Lorne.';
  await page.getByLabel('Search leads').fill('pergolas finch');
  await expect(page.getByText(passage)).toBeVisible();

  await press(page, 'Search');
  await page.getByRole('combobox', { name: 'Search everything' }).fill('pergolas finch');
  const hit = page.getByRole('option', { name: passage });
  await expect(hit.locator('mark')).toHaveText(['Finch', 'pergolas']);
  await expectAccessible(page);
});
