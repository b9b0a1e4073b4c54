import { DAY } from '../backend/dist/shared/dates.js';
import { expect, newEmail, PHONE, press, test } from './support/fixtures.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Faster than any hand, so that the page cannot be drawn again in between. */
const pressTwice = (target) =>
  target.evaluate((element) => {
    element.click();
    element.click();
  });

function countPosts(page, pattern) {
  const sent = [];
  page.on('request', (request) => {
    if (request.method() === 'POST' && pattern.test(request.url())) sent.push(request);
  });
  return sent;
}

async function addEnquirer(api, fullName) {
  const email = newEmail();
  const answers = { companyName: 'Twice', phone: '0491 570 156', roles: 'Rep', urgency: 'month' };
  await api('POST', 'contact', { ...answers, fullName, email });
  return (await api('GET', `leads?filter={"q":"${email}"}`))[0];
}

test('the wheel scrolls the page and leaves a fee alone', async ({ staffPage: page, api }) => {
  async function typeAndScroll(fee) {
    await fee.click();
    await fee.fill('5000');
    await page.mouse.wheel(0, 100);
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
    await expect(fee).toHaveValue('5000');
  }
  await page.setViewportSize({ width: 1440, height: 700 });
  await page.goto('/admin/proposals/create');
  await typeAndScroll(page.getByRole('spinbutton'));

  const { proposal } = await api('POST', 'proposals', { clientName: 'Wheel' });
  await page.goto(`/proposal/${proposal.token}`);
  await press(page, 'Edit');
  await typeAndScroll(page.getByRole('spinbutton'));
});

test('a double click reminds once, saves once and answers no question', async ({
  staffPage: page,
  api,
}) => {
  const { id } = await addEnquirer(api, 'Dot Twice');
  const sent = countPosts(page, /reminder|calls/);
  await page.goto(`/admin/leads/${id}/show`);
  await pressTwice(button(page, 'Remind'));
  await expect(page.getByRole('alert')).toContainText(/reminder/i);
  expect(sent).toHaveLength(1);

  await button(page, 'Log call').dblclick();
  await expect(page.getByRole('dialog').getByLabel('Note')).toBeFocused();
  await pressTwice(button(page, 'Save'));
  await expect(page.getByText('Call logged')).toBeVisible();
  expect(sent).toHaveLength(2);

  await button(page, 'Delete Dot Twice').dblclick();
  await expect(page.getByRole('dialog', { name: 'Delete Dot Twice?' })).toBeVisible();
});

test('a toggle, Add and Back take every quick click', async ({ staffPage: page }) => {
  /** A click that the browser counts as the second of a pair. */
  async function clickAgain(target) {
    await target.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  await page.goto('/admin/leads');
  const toggle = button(page, 'Uncontacted Only');
  await toggle.click();
  await expect(toggle).toHaveAttribute('aria-pressed', 'true');
  await clickAgain(toggle);
  await expect(toggle).toHaveAttribute('aria-pressed', 'false');

  await page.goto('/booking');
  await page.getByLabel('Full Name').fill('Bea Back');
  await page.getByLabel('Company Name').fill('Twice');
  await press(page, 'Next Step');
  await page.getByLabel('Email Address').fill(newEmail());
  await page.getByLabel('Phone Number').fill('0491 570 156');
  await press(page, 'Next Step');
  await press(page, 'Back');
  await clickAgain(button(page, 'Back'));
  await expect(page.getByLabel('Full Name')).toBeVisible();

  await page.goto('/admin/settings?tab=testimonials');
  const entries = page.getByRole('group', { name: /^testimonial/ });
  await press(page, 'Add a testimonial');
  const count = await entries.count();
  await clickAgain(button(page, 'Add a testimonial'));
  await expect(entries).toHaveCount(count + 1);
});

test('a double click imports once', async ({ staffPage: page }) => {
  const sent = countPosts(page, /dryRun=false/);
  await page.goto('/admin/leads/import');
  await page.getByLabel('Drop a spreadsheet here').setInputFiles({
    name: 'one.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`Name,Email\nOnly Once,${newEmail()}\n`),
  });
  await pressTwice(button(page, 'Import 1 lead'));
  await expect(page.getByRole('region', { name: 'Import finished' })).toContainText('Created 1');
  expect(sent).toHaveLength(1);
});

test('a double click or two Enters on Cancel the call only asks', async ({ page, api, agency }) => {
  const { id: leadId, email } = await addEnquirer(api, 'Cal Twice');
  const call = { leadId, kind: 'hiring', startsAt: new Date(Date.now() + 310 * DAY) };
  const { id } = await api('POST', 'admin/bookings', call);
  await page.goto((await agency.mailTo(email, /is booked/)).text.match(/http\S+\/call\/\w+/)[0]);
  await button(page, 'Cancel the call').dblclick();
  await press(page, 'Keep my call');
  await expect(button(page, 'Cancel the call')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  expect((await api('GET', `admin/bookings/${id}`)).status).toBe('booked');

  await press(page, 'Cancel the call');
  await button(page, 'Yes, cancel it').dblclick();
  await expect(page.getByRole('heading', { name: 'Your call is cancelled' })).toBeVisible();
});

test('a toast covers no button of the header, and a phone names a list’s tools', async ({
  staffPage: page,
  api,
}) => {
  const { id } = await api('POST', 'leads', { fullName: 'Tess Toast', email: newEmail() });
  await page.goto(`/admin/leads/${id}/show`);
  for (const viewport of [page.viewportSize(), PHONE]) {
    await page.setViewportSize(viewport);
    await page.getByRole('textbox', { name: 'Note' }).fill(`At ${viewport.width}`);
    await press(page, 'Save Note');
    await expect(page.getByRole('listitem').getByText(`At ${viewport.width}`)).toBeVisible();
    await page.evaluate('scrollTo(0, 0)');
    const last = await button(page, 'Delete Tess Toast').boundingBox();
    await expect
      .poll(async () => (await page.getByRole('alert').boundingBox()).y)
      .toBeGreaterThan(last.y + last.height);
  }

  await page.goto('/admin/leads');
  for (const name of ['Duplicates', 'Import', 'Export']) {
    await expect(page.getByRole('link', { name }).getByText(name)).toBeVisible();
  }
});
