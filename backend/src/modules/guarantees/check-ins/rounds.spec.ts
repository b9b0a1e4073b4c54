import { BusinessCalendar } from '../../../core/settings/business-calendar.js';
import { DEFAULT_BUSINESS } from '../../../core/settings/business.defaults.js';
import { addDays } from '../../../shared/dates.js';
import { roundOn } from './rounds.js';

test('for any start in a year, each round falls on a business day inside the guarantee', async () => {
  const calendar = await BusinessCalendar.of(DEFAULT_BUSINESS);
  for (let offset = 0; offset < 366; offset += 1) {
    const startDate = addDays('2027-01-01', offset);
    const dates = {
      startDate,
      guaranteeDays: 10,
      guaranteeEndsOn: calendar.addBusinessDays(startDate, 10),
    };
    const days = Array.from({ length: 30 }, (_, at) => addDays(startDate, at - 3));
    const begun = days.filter((day) => roundOn(day, dates, calendar)?.dueOn === day);
    expect(begun).toEqual([2, 8].map((after) => calendar.addBusinessDays(startDate, after)));
    expect(days.filter((day) => roundOn(day, dates, calendar))).toEqual(
      days.filter((day) => day >= begun[0] && day <= dates.guaranteeEndsOn),
    );
  }
});

test('the last round comes before the agency closes', async () => {
  const closedDates = ['2027-03-12', '2027-03-15', '2027-03-16'];
  const calendar = await BusinessCalendar.of({ ...DEFAULT_BUSINESS, closedDates });
  const dates = { startDate: '2027-03-01', guaranteeDays: 10, guaranteeEndsOn: '2027-03-16' };
  expect(roundOn('2027-03-10', dates, calendar)).toEqual({ round: 'last', dueOn: '2027-03-10' });
});
