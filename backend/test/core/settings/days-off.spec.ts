import { addDays, calendarDate, isWeekend } from '../../../src/shared/dates.js';
import { useAgency } from '../../support/agency.js';
import { addUnsignedRole, place } from '../../support/billing.js';
import { addSearch } from '../../support/hiring.js';

const agency = useAgency();
const save = (settings) => agency.staff.put('/api/admin/settings/business', settings);
const daysOff = async (query = '') => (await agency.staff.get(`/api/admin/days-off${query}`)).body;
const today = () => calendarDate(agency.clock.now(), 'Australia/Melbourne');

/** The next two days on which the agency is open. */
async function openDays() {
  const off = (await daysOff()).map(({ date }) => date);
  return Array.from({ length: 14 }, (_, days) => addDays(today(), days + 1))
    .filter((date) => !isWeekend(date) && !off.includes(date))
    .slice(0, 2);
}

afterEach(() => save({ localHolidays: [], closedDates: [] }));

test('the known holidays are listed by name, for any state', async () => {
  const names = async (query) => (await daysOff(query)).map(({ name }) => name);
  expect(await names()).toContain('Australia Day');
  expect(await names()).not.toContain('Picnic Day');
  expect(await names('?state=NT')).toContain('Picnic Day');
});

test('local holidays and closed days reach staff and the portal', async () => {
  const [local, closed] = await openDays();
  expect((await save({ localHolidays: ['Ekka'] })).body.errors).toEqual({
    localHolidays: 'Local public holidays must each be a date such as 2027-03-01',
  });
  await save({ localHolidays: [local], closedDates: [closed] });
  expect(await daysOff()).toEqual(
    expect.arrayContaining([
      { date: local, kind: 'local_holiday', name: null },
      { date: closed, kind: 'closed', name: null },
    ]),
  );
  const { portal } = await addSearch(agency);
  expect((await portal.get('/api/portal')).body.daysOff).toEqual(
    expect.arrayContaining([local, closed]),
  );
});

test('a local holiday lengthens a guarantee, and a closed day does not', async () => {
  const [day] = await openDays();
  async function guaranteeWith(settings) {
    await save(settings);
    const role = await addUnsignedRole(agency);
    return (await place(agency, role, today(), { feeCents: 3500_00 })).guaranteeEndsOn;
  }
  const usual = await guaranteeWith({});
  expect(await guaranteeWith({ closedDates: [day] })).toBe(usual);
  expect(Date.parse(await guaranteeWith({ localHolidays: [day] }))).toBeGreaterThan(
    Date.parse(usual),
  );
});
