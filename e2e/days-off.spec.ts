import { choose, expect, expectAccessible, newEmail, press, test } from './support/fixtures.ts';

test.use({ timezoneId: 'Australia/Melbourne' });

const isWeekend = (date) => new Date(date).getUTCDay() % 6 === 0;
const DAYS = Array.from({ length: 40 }, (_, days) =>
  new Date(Date.now() + days * 86_400_000).toLocaleDateString('sv', {
    timeZone: 'Australia/Melbourne',
  }),
);

test.afterEach(({ api }) =>
  api('PUT', 'admin/settings/business', { localHolidays: [], closedDates: [] }),
);

async function addSharedMatch(api) {
  const email = newEmail();
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Tern Roofing',
    contactName: 'Jo Citizen',
    email,
  });
  const role = await api('POST', 'admin/job-roles', {
    clientCompanyId: client.id,
    title: 'Estimator',
    location: 'Geelong',
  });
  const candidate = await api('POST', 'admin/candidates', {
    fullName: 'Pat Lindqvist',
    email: newEmail(),
  });
  await api('POST', 'admin/matches', { jobRoleId: role.id, candidateId: candidate.id });
  await api('POST', `admin/job-roles/${role.id}/share`, {});
  const { url } = await api('POST', `admin/client-companies/${client.id}/portal-link`, { email });
  return { role, url };
}

test('the portal suggests a business day, and staff are warned of any other', async ({
  staffPage: page,
  api,
  browserErrors,
}) => {
  await api('PUT', 'admin/settings/business', { closedDates: DAYS.slice(0, 8) });
  const { url } = await addSharedMatch(api);
  browserErrors.allow(/status of 401/);
  await page.goto(url);
  await press(page, 'Open my portal');
  await press(page, 'Book Interview');
  await press(page, 'Propose particular times instead');
  const suggested = (await page.getByLabel('Time 1').inputValue()).slice(0, 10);
  expect(DAYS.indexOf(suggested)).toBeGreaterThan(7);
  const daysOff = await api('GET', 'admin/days-off');
  expect(isWeekend(suggested) || daysOff.some(({ date }) => date === suggested)).toBe(false);
  await press(page, 'Request Interview');
  await expect(page.getByText('Interview requested')).toBeVisible();

  const holiday = daysOff.find(({ name }) => name === 'Australia Day');
  const weekend = DAYS.find((day) => isWeekend(day) && !daysOff.some(({ date }) => date === day));
  async function expectWarnings() {
    const warning = page.getByRole('dialog').getByText(/^That is/);
    const startAt = (time) => page.getByLabel('Starts, agency time').fill(time);
    await startAt(`${holiday.date}T10:00`);
    await expect(warning).toHaveText('That is a public holiday: Australia Day.');
    await startAt(`${weekend}T10:00`);
    await expect(warning).toHaveText('That is on a weekend.');
    await startAt(`${suggested}T22:00`);
    await expect(warning).toHaveText('That is outside your business hours.');
    await startAt(`${suggested}T10:00`);
    await expect(warning).toBeHidden();
  }
  await page.goto('/admin');
  await press(page, 'Confirm the interview with Pat Lindqvist');
  await expectWarnings();
  await press(page, 'Confirm and invite');
  await expect(page.getByRole('dialog')).toBeHidden();
  const lead = await api('POST', 'leads', { fullName: 'Kim Ng', email: newEmail() });
  await page.goto(`/admin/leads/${lead.id}/show`);
  await press(page, 'Book a call');
  await expectWarnings();
});

test('Settings says which holidays are not known, and takes them', async ({
  staffPage: page,
  api,
}) => {
  await page.goto('/admin/settings');
  const section = page.getByRole('region', { name: 'Days off' });
  await choose(page, 'State', 'QLD');
  await expect(section).toContainText('Brisbane’s Ekka');
  await section.getByText('Known weekday holidays').click();
  await expect(section.getByText('Good Friday').first()).toBeVisible();
  await expect(section).not.toContainText('Melbourne Cup');
  await expectAccessible(page);
  await choose(page, 'State', 'VIC');
  await page.getByLabel('Local public holidays').fill(DAYS[30]);
  await press(page, 'Save Changes');
  await expect(page.getByText('Changes saved')).toBeVisible();
  expect((await api('GET', 'admin/settings/business')).localHolidays).toEqual([DAYS[30]]);
});
