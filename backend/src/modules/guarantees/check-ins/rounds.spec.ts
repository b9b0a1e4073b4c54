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

test.each([
  [1, { last: 1 }],
  [3, { last: 2 }],
  [5, { last: 3 }],
  [7, { first: 2, last: 5 }],
  [20, { first: 2, last: 18 }],
  [60, { first: 2, middle: 30, last: 55 }],
])('a guarantee of %i business days has its rounds on days %j', async (guaranteeDays, rounds) => {
  const calendar = await BusinessCalendar.of(DEFAULT_BUSINESS);
  const startDate = '2027-03-01';
  const after = (days) => calendar.addBusinessDays(startDate, days);
  const guarantee = { startDate, guaranteeDays, guaranteeEndsOn: after(guaranteeDays) };
  const begun = Array.from({ length: 100 }, (_, at) => addDays(startDate, at)).flatMap((day) => {
    const due = roundOn(day, guarantee, calendar);
    return due?.dueOn === day ? [[due.round, day]] : [];
  });
  expect(begun).toEqual(Object.entries(rounds).map(([round, days]) => [round, after(days)]));
});
