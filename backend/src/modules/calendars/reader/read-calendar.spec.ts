import { calendarOf } from '../../../../test/support/calendars.js';
import { readCalendar } from './read-calendar.js';

const JOB = {
  from: Date.parse('2027-03-22T00:00Z'),
  until: Date.parse('2027-04-13T00:00Z'),
  timeZone: 'Australia/Perth',
  email: 'jo@example.com',
};

const read = (text) => readCalendar(Buffer.from(text), JOB);
const short = (time) => new Date(time).toISOString().slice(5, 16);
const spansIn = (text) =>
  read(text)
    .times.map(({ start, end }) => `${short(start)} ${short(end)}`)
    .sort();
const busy = (...events) => spansIn(calendarOf(...events));

const MONDAYS = ['UID:a', 'DTSTART:20270301T020000Z', 'DURATION:PT1H', 'RRULE:FREQ=WEEKLY'];
const HOUR = ['DTSTART:20270323T020000Z', 'DTEND:20270323T030000Z'];

test('an occurrence counts where it was moved to, from however far away', () => {
  const moved = (from, to) => ['UID:a', `RECURRENCE-ID:${from}`, `DTSTART:${to}`, 'DURATION:PT30M'];
  expect(
    busy(
      MONDAYS,
      moved('20270301T020000Z', '20270324T050000Z'),
      moved('20270329T020000Z', '20270901T020000Z'),
      [...moved('20270405T020000Z', '20270405T020000Z'), 'STATUS:CANCELLED'],
      ['UID:b', 'RECURRENCE-ID:20270322T020000Z', ...HOUR],
    ),
  ).toEqual([
    '03-22T02:00 03-22T03:00',
    '03-23T02:00 03-23T03:00',
    '03-24T05:00 03-24T05:30',
    '04-12T02:00 04-12T03:00',
  ]);
});

test('a change to this and future occurrences moves them all', () => {
  const onward = ['UID:a', 'RECURRENCE-ID;RANGE=THISANDFUTURE:20270405T020000Z'];
  expect(busy(MONDAYS, [...onward, 'DTSTART:20270405T060000Z', 'DURATION:PT2H']).slice(1)).toEqual([
    '03-29T02:00 03-29T03:00',
    '04-05T06:00 04-05T08:00',
    '04-12T06:00 04-12T08:00',
  ]);
});

test.each([
  ['UNTIL, to the second', ['RRULE:FREQ=DAILY;UNTIL=20270323T220000Z'], ['03-22', '03-23']],
  ['UNTIL, a second short', ['RRULE:FREQ=DAILY;UNTIL=20270323T215959Z'], ['03-22']],
  ['UNTIL as a date', ['RRULE:FREQ=DAILY;UNTIL=20270324'], ['03-22', '03-23']],
  ['COUNT', ['RRULE:FREQ=WEEKLY;COUNT=2'], ['03-22', '03-29']],
  ['RDATE', ['RDATE:20270325T220000Z'], ['03-22', '03-25']],
  [
    'several exclusions on one line, in another zone',
    ['RRULE:FREQ=DAILY;COUNT=3', 'EXDATE:20270322T220000Z,20270324T220000Z'],
    ['03-23'],
  ],
  ['an excluded date', ['RRULE:FREQ=DAILY;COUNT=2', 'EXDATE;VALUE=DATE:20270323'], ['03-23']],
])('9:00 in Melbourne, with %s', (_, lines, days) => {
  const event = ['DTSTART;TZID=Australia/Melbourne:20270323T090000', 'DURATION:PT1H', ...lines];
  expect(busy(event)).toEqual(days.map((day) => `${day}T22:00 ${day}T23:00`));
});

test('a daily event that began ten years ago still counts', () => {
  const daily = ['DTSTART:20170101T090000', 'DTEND:20170101T100000', 'RRULE:FREQ=DAILY'];
  expect(busy(daily)).toHaveLength(22);
  expect(busy(daily)[0]).toBe('03-22T01:00 03-22T02:00');
});

test('a zone that only the file describes is followed', () => {
  const zone =
    'BEGIN:VTIMEZONE\nTZID:Customized Time Zone\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:+0930\nTZOFFSETTO:+0930\nEND:STANDARD\nEND:VTIMEZONE\n';
  const text = calendarOf(['DTSTART;TZID=Customized Time Zone:20270323T100000', 'DURATION:PT1H']);
  expect(spansIn(text.replace('BEGIN:VEVENT', `${zone}$&`))).toEqual(['03-23T00:30 03-23T01:30']);
});

test.each([
  ['TRANSP:TRANSPARENT', 0],
  ['X-MICROSOFT-CDO-BUSYSTATUS:FREE', 0],
  ['STATUS:CANCELLED', 0],
  ['ATTENDEE;PARTSTAT=DECLINED:mailto:Jo@example.com', 0],
  ['ATTENDEE;PARTSTAT=DECLINED:mailto:ben@example.com', 1],
  ['STATUS:TENTATIVE', 1],
])('an event with %s blocks %i', (line, count) => {
  expect(busy([...HOUR, line])).toHaveLength(count);
});

test('folded lines, trailing spaces and other line endings change nothing', () => {
  const start = 'DTSTART;TZID=AUS \r\n Eastern Standard Time:20270323T130000  ';
  const text = calendarOf([start, 'DURATION:PT1H\t']);
  for (const ending of ['\r\n', '\n', '\r'])
    expect(spansIn(text.replaceAll('\r\n', ending))).toEqual(['03-23T02:00 03-23T03:00']);
});

test('a list of free and busy periods is read', () => {
  const list =
    'BEGIN:VFREEBUSY\nFREEBUSY:20270323T020000Z/PT1H\nFREEBUSY;FBTYPE=FREE:20270324T020000Z/PT1H\nEND:VFREEBUSY\n';
  expect(spansIn(calendarOf().replace('END:', `${list}$&`))).toEqual(['03-23T02:00 03-23T03:00']);
});

test('the UUID of an invitation is found inside Exchange’s own UID', () => {
  const uuid = '0b7e7c9e-2f4c-4a55-9d0e-5b1f6c3a8d21';
  const wrapped = `040000008200E000${Buffer.from(`vCal-Uid\x01\0\0\0${uuid}\0`).toString('hex')}`;
  expect(read(calendarOf([`UID:${wrapped}`, ...HOUR])).times[0].uuid).toBe(uuid);
});

test.each([
  ['a web page', '<!doctype html><title>Sign in</title>', /does not lead to a calendar/],
  ['half a file', calendarOf(HOUR).slice(0, -20), /cut short/],
  ['a bad date', calendarOf(['DTSTART:tomorrow']), /cannot be read/],
  ['an event each minute', calendarOf([...HOUR, 'RRULE:FREQ=MINUTELY']), /more than 10,000/],
])('%s is refused', (_, text, problem) => {
  expect(read(text).problem).toMatch(problem);
});
