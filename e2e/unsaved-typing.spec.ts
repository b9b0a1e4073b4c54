import { DAY } from '../backend/dist/shared/dates.js';
import { choose, expect, expectAccessible, newEmail, press, test } from './support/fixtures.ts';

const STALE = 'Someone else changed this';

const addLead = (api, fields) =>
  api('POST', 'leads', { fullName: 'Ida Marsh', email: newEmail(), ...fields });

const addClient = (api) =>
  api('POST', 'admin/client-companies', {
    companyName: 'Marsh Pumps',
    contactName: 'Ida Marsh',
    email: newEmail(),
  });

/** What coming back to the tab does: every list and record on screen is read again. */
async function refresh(page, path) {
  const answered = page.waitForResponse((response) => response.url().includes(path));
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))");
  await answered;
}

test('the same note is saved twice', async ({ staffPage: page, api }) => {
  const { id } = await addLead(api);
  await page.goto(`/admin/leads/${id}/show`);
  for (const total of [1, 2]) {
    await page.getByRole('textbox', { name: 'Note' }).fill('Rang, no answer');
    await press(page, 'Save Note');
    await expect(page.getByRole('listitem').getByText('Rang, no answer')).toHaveCount(total);
  }
});

test('Log call outlasts Escape, a click outside and its row on Today', async ({
  staffPage: page,
  api,
}) => {
  const person = { fullName: 'Una Waiting', companyName: 'Una Co', email: newEmail() };
  await api('POST', 'contact', {
    ...person,
    phone: '0491 570 156',
    roles: 'Rep',
    urgency: 'month',
  });
  const [{ id }] = await api('GET', `leads?filter={"q":"${person.email}"}`);
  // Today shows only the longest waits, and other tests leave leads waiting.
  const waiting = await api('GET', 'leads?filter={"awaitingReply":true}');
  for (const other of waiting.filter((lead) => lead.id !== id)) {
    await api('POST', `leads/${other.id}/log-contact`, { channel: 'call' });
  }
  await page.goto('/admin');
  const row = page.getByRole('region', { name: 'Waiting for a reply' });
  await press(row, 'Log call');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await press(row, 'Log call');
  const said = page.getByRole('dialog').getByLabel('Note');
  await said.fill('Needs a rep by March');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toContainText('This is not saved yet');
  await expectAccessible(page);
  await page.mouse.click(5, 5);
  await api('PUT', `leads/${id}`, { status: 'contacted' });
  await refresh(page, '/today');
  await expect(page.getByText('Nobody is waiting')).toBeAttached();

  await expect(said).toHaveValue('Needs a rep by March');
  await press(page, 'Save');
  await expect(page.getByText('Call logged')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await api('GET', `leads/${id}`)).lastNote).toBe('Needs a rep by March');
});

test('a follow-up conflicts only with a colleague’s follow-up, and then recovers', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/409/);
  const { id } = await addLead(api);
  await page.goto(`/admin/leads/${id}/show`);
  await press(page, 'Set a follow-up');
  await page.getByLabel('Due date').fill('2099-03-02');
  await api('PUT', `leads/${id}`, { phone: '0491 570 110' });
  await press(page, 'Save Follow-up');
  await expect(page.getByText('Follow-up saved')).toBeVisible();

  await press(page, 'Change: Follow up');
  await page.getByLabel('Due date').fill('2099-03-09');
  await api('PUT', `leads/${id}`, { followUpOn: '2099-04-01' });
  await press(page, 'Save Follow-up');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(STALE);
  await press(page, 'Save Follow-up');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await api('GET', `leads/${id}`)).toMatchObject({
    followUpOn: '2099-03-09',
    phone: '0491 570 110',
  });
});

test('Complete Setup fills a colleague’s price in around the chosen role', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/409/);
  const { id } = await addClient(api);
  const [roleTitle] = (await api('GET', 'admin/settings/business')).roleTitles;
  await page.goto(`/admin/clients/${id}/show?setup`);
  await choose(page, 'Role title', roleTitle);
  await api('PUT', `admin/client-companies/${id}`, { customPrice: 420_000 });
  await press(page, 'Complete Setup');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(STALE);
  await expect(page.getByLabel('Price (GST inclusive)')).toHaveValue('4200');
  await press(page, 'Complete Setup');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await api('GET', `admin/client-companies/${id}`)).toMatchObject({
    roleTitle,
    customPrice: 420_000,
  });
});

test('an edit recovers from a conflict after its row has left the list', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/409/);
  const lead = await addLead(api, { fullName: 'Cal Mover', phone: '0491 570 156' });
  const call = { leadId: lead.id, kind: 'hiring', startsAt: new Date(Date.now() + 300 * DAY) };
  const { id } = await api('POST', 'admin/bookings', call);
  await page.goto(`/admin/bookings?filter={"leadId":${lead.id},"kind":"hiring"}`);
  await press(page, 'Move the call with Cal Mover');
  await page.getByLabel('Number to ring').fill('0491 570 157');
  await api('PUT', `admin/bookings/${id}`, { kind: 'discovery' });
  await press(page, 'Move the call');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(STALE);
  await expect(page.getByText('Nothing matches')).toBeAttached();
  await press(page, 'Move the call');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await api('GET', `admin/bookings/${id}`)).toMatchObject({
    kind: 'discovery',
    phone: '0491 570 157',
  });
  await api('DELETE', `admin/bookings/${id}`);
});

test('a client’s note outlasts Escape, and coming back to the tab', async ({
  page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/401/);
  const { id: clientCompanyId, email } = await addClient(api);
  const role = await api('POST', 'admin/job-roles', {
    title: 'Rep',
    location: 'Hobart',
    clientCompanyId,
  });
  const candidate = await api('POST', 'admin/candidates', { fullName: 'Noor Reid' });
  const match = await api('POST', 'admin/matches', {
    jobRoleId: role.id,
    candidateId: candidate.id,
  });
  await api('POST', `admin/job-roles/${role.id}/share`, {});
  const link = await api('POST', `admin/client-companies/${clientCompanyId}/portal-link`, {
    email,
  });
  await page.goto(link.url);
  await page.getByRole('main').getByRole('button').first().click();
  const viewed = page.waitForResponse(/\/view\?/);
  await press(page, 'Notes');
  await viewed;
  await page.getByLabel('Add a note').fill('Ask about batteries');
  await page.keyboard.press('Escape');
  const viewedAgain = page.waitForResponse(/\/view\?/);
  await press(page, 'Notes');
  await viewedAgain;

  await api('DELETE', `admin/matches/${match.id}`);
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  // Long enough for a reload of the portal, had there been one.
  await page.evaluate("fetch('/api/portal').then(() => fetch('/api/portal'))");
  await expect(page.getByLabel('Add a note')).toHaveValue('Ask about batteries');
});

test.describe('a list in Settings', () => {
  const PATH = 'admin/settings/business';
  const terms = [1, 2, 3, 4, 5, 6, 7].map((n) => ({ heading: `Term ${n}`, text: `Text ${n}` }));
  const reworded = { ...terms[4], text: 'Reworded' };
  let before;
  test.beforeEach(async ({ api }) => {
    before = await api('GET', PATH);
    await api('PUT', PATH, { proposalTerms: terms });
  });
  test.afterEach(({ api }) => api('PUT', PATH, { ...before, updatedAt: undefined }));

  for (const [what, theirs, expected] of [
    ['another field', { phone: '03 5550 0199' }, terms.toSpliced(1, 1)],
    [
      'the same list',
      { proposalTerms: terms.with(4, reworded).slice(0, 6) },
      [terms[0], terms[2], terms[3], reworded, terms[5]],
    ],
  ]) {
    test(`keeps a removal when another tab saves ${what}`, async ({
      staffPage: page,
      api,
      browserErrors,
    }) => {
      browserErrors.allow(/409/);
      await page.goto('/admin/settings?tab=proposals');
      await press(page, 'Remove term 2');
      await api('PUT', PATH, theirs);
      const reloaded = page.waitForResponse(
        (response) => response.url().endsWith(PATH) && response.request().method() === 'GET',
      );
      await press(page, 'Save Changes');
      await expect(page.getByRole('main').getByRole('alert')).toContainText(STALE);
      await reloaded;
      await expect(page.getByRole('group', { name: /^term/ })).toHaveCount(expected.length);
      await press(page, 'Save Changes');
      await expect(page.getByText('Changes saved')).toBeVisible();
      expect(await api('GET', PATH)).toMatchObject({ ...theirs, proposalTerms: expected });
    });
  }

  test('keeps a testimonial’s removal when another tab rewords a different one', async ({
    staffPage: page,
    api,
    browserErrors,
  }) => {
    browserErrors.allow(/409/);
    const SITE = 'admin/settings/site';
    const { testimonials } = await api('GET', SITE);
    const quotes = ['A', 'B', 'C'].map((name) => ({
      quote: `Quote ${name}`,
      author: name,
      business: 'Sunward',
    }));
    await api('PUT', SITE, { testimonials: quotes });
    try {
      await page.goto('/admin/settings?tab=testimonials');
      await press(page, 'Remove testimonial 1');
      const theirs = quotes.with(2, { ...quotes[2], quote: 'Reworded' });
      await api('PUT', SITE, { testimonials: theirs });
      await press(page, 'Save Changes');
      await expect(page.getByRole('main').getByRole('alert')).toContainText(STALE);
      await expect(page.getByLabel('Their words').last()).toHaveValue('Reworded');
      await press(page, 'Save Changes');
      await expect(page.getByText('Changes saved')).toBeVisible();
      expect((await api('GET', SITE)).testimonials).toMatchObject(theirs.slice(1));
    } finally {
      await api('PUT', SITE, { testimonials });
    }
  });
});
