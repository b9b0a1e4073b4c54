import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  follow,
  newEmail,
  PHONE,
  press,
  test,
} from './support/fixtures.ts';
import { fromMenu } from './support/menus.ts';

const inDays = (days) =>
  `${new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)}T00:00:00.000Z`;

async function addRole(api, title) {
  const client = await api('POST', 'admin/client-companies', {
    companyName: `${title} Co`,
    contactName: 'Jo Citizen',
    email: newEmail(),
  });
  const details = { clientCompanyId: client.id, title, location: 'Geelong, VIC' };
  return { client, role: await api('POST', 'admin/job-roles', details) };
}

async function addBooked(api, role, fullName) {
  const candidate = await api('POST', 'admin/candidates', { fullName, email: newEmail() });
  const match = await api('POST', 'admin/matches', {
    jobRoleId: role.id,
    candidateId: candidate.id,
  });
  const booking = { startsAt: inDays(20), minutes: 45, place: '1 Example Street' };
  await api('POST', 'admin/interviews', { ...booking, matchId: match.id, allowOverlap: true });
  return { candidate, match };
}

async function chooseStatus(page, of, status) {
  await page.getByRole('button', { name: `change the status of ${of}` }).click();
  await page.getByRole('menuitem', { name: status }).click();
}

test('a client asks to move an interview, then rejects the candidate', async ({
  staffPage: staff,
  api,
  agency,
  browser,
  browserErrors,
}) => {
  const { client, role } = await addRole(api, 'Estimator');
  const { candidate } = await addBooked(api, role, 'Noor Haddad');
  const context = await browser.newContext({ viewport: PHONE });
  browserErrors.watch(context);
  const jo = await context.newPage();
  const link = await api('POST', `admin/client-companies/${client.id}/portal-link`, {
    email: client.email,
  });
  await jo.request.post('/api/portal/sign-in', {
    data: { token: new URL(link.url).searchParams.get('token') },
  });
  async function askToMove() {
    await jo.goto('/portal');
    await press(jo, 'Move');
    await press(jo, 'Ask for another time');
    await jo.getByLabel('Length').selectOption('60 minutes');
    await jo.getByLabel('Where').fill('Zoom');
    await press(jo, 'Request Interview');
    await expect(jo.getByRole('article')).toContainText('60 minutes · Zoom');
    await staff.goto(`/admin/roles/${role.id}/show/shortlist`);
    await expect(staff.getByText('60 minutes · Zoom')).toBeVisible();
  }

  await askToMove();
  await press(staff, 'Cancel request to move the interview with Noor Haddad');
  await press(staff, 'Keep the booked time');
  await agency.mailTo(client.email, /^Interview not moved/);

  await askToMove();
  await press(staff, 'Confirm the interview with Noor Haddad');
  await press(staff, 'Confirm and invite');
  const { text } = await agency.mailTo(candidate.email, /^Interview changed/);
  expect(text).toMatch(/60 minutes[^]*Zoom/);

  // Her page still shows the request that staff have just confirmed.
  await press(jo, 'Cancel request');
  await expect(jo.getByText('We had already answered it')).toBeVisible();

  await jo.reload();
  await jo.getByLabel('Status of Noor Haddad').selectOption('Reject');
  await jo.getByLabel('Someone else is stronger').check();
  await expectAccessible(jo);
  await press(jo, 'Reject and Cancel Interview');
  await agency.mailTo(candidate.email, /^Interview cancelled/);
  await context.close();
});

test('staff are shown what a rejection, a deletion or the last hire cancels', async ({
  staffPage: page,
  api,
  agency,
}) => {
  const { client, role } = await addRole(api, 'Dispatcher');
  const { candidate: rival } = await addBooked(api, role, 'Tomas Reyes');
  const { candidate } = await addBooked(api, role, 'Wen Zhao');
  const { role: other } = await addRole(api, 'Scheduler');
  const elsewhere = await api('POST', 'admin/matches', {
    jobRoleId: other.id,
    candidateId: candidate.id,
  });
  await api('POST', 'admin/placements', {
    matchId: elsewhere.id,
    startDate: inDays(40).slice(0, 10),
    feeCents: 100_00,
  });
  const dialog = page.getByRole('dialog');
  await page.goto(`/admin/candidates/${rival.id}/show`);
  await fromMenu(page, 'Delete');
  await expect(dialog.getByRole('listitem')).toHaveText([
    /^Tomas Reyes for Dispatcher at Dispatcher Co/,
  ]);
  await page.goto(`/admin/clients/${client.id}/show`);
  await press(page, 'Delete Dispatcher Co');
  await expect(dialog).toContainText('This cancels 2 interviews.');
  for (const name of ['Tomas Reyes', 'Wen Zhao'])
    await expect(dialog.getByRole('list')).toContainText(`${name} for Dispatcher at Dispatcher Co`);

  await page.goto(`/admin/roles/${role.id}/show`);
  await page.getByRole('button', { name: 'change the stage of Tomas Reyes' }).click();
  await page.getByRole('menuitem', { name: 'Withdrawn' }).click();
  await expect(dialog).toContainText('This cancels 1 interview.Tomas Reyes');
  await press(page, 'Cancel');
  await follow(page, 'Shortlist 2');
  await expect(page.getByText('Placed elsewhere')).toBeVisible();

  await chooseStatus(page, 'Tomas Reyes', 'Reject');
  await expect(dialog).toContainText('This cancels 1 interview.');
  await press(page, 'Go back');
  await chooseStatus(page, 'Dispatcher', 'Closed');
  await expect(dialog).toContainText('This cancels 2 interviews.');
  await press(page, 'Go back');
  await press(page, 'More actions');
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(dialog).toContainText('Wen Zhao');
  await press(page, 'Cancel');

  await follow(page, 'Board');
  await page.getByRole('button', { name: 'change the stage of Wen Zhao' }).click();
  await page.getByRole('menuitem', { name: 'Hired' }).click();
  await expect(dialog).toContainText('already placed as Scheduler');
  await expect(dialog).toContainText('This cancels 1 interview.Tomas Reyes');
  await expectAccessible(page);
  await dialog.getByLabel('Start date').fill(inDays(40).slice(0, 10));
  await dialog.getByLabel('Fee').fill('3500');
  await press(page, 'Confirm');
  await agency.mailTo(rival.email, /^Interview cancelled/);

  await follow(page, 'Shortlist 2');
  await expect(page.getByRole('region', { name: 'Shortlist' })).toContainText('Tomas Reyes');
  await expect(page.getByRole('button', { name: 'Arrange interview' })).toBeHidden();
  await page.setViewportSize(PHONE);
  await expect(page.getByRole('button', { name: 'Add a place' })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await press(page, 'Add a place');
  await expect(page.getByRole('button', { name: 'Arrange interview' })).toBeVisible();
});
