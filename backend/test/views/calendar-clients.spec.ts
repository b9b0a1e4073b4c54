import { invitationOf } from '../../src/core/mail/calendar.js';
import { useAgency } from '../support/agency.js';

const agency = useAgency();

test('robots.txt lets a calendar fetch the feed, which asks not to be indexed', async () => {
  const feed = new URL((await agency.staff.post('/api/admin/calendar-feed')).body.url).pathname;
  const robots = await (await fetch(`${agency.url}/robots.txt`)).text();
  // Of the rules that match, the longest decides.
  const [deciding] = [...robots.matchAll(/^(Allow|Disallow): (\S+)/gm)]
    .filter(([, , path]) => feed.startsWith(path))
    .toSorted((a, b) => b[2].length - a[2].length);
  expect(deciding[1]).toBe('Allow');
  expect((await agency.stranger.get(feed)).headers.get('x-robots-tag')).toBe('noindex');
});

test.each([
  ['jo@example.com', 'hello@example.com'],
  ['Hello@example.com', 'calendar@firstday.invalid'],
])('an invitation to %s is organised by %s', (guest, organiser) => {
  const now = new Date();
  const call = { uid: 'call', sequence: 0, startsAt: now, minutes: 15, summary: 'Call' };
  const business = { tradingName: 'Firstday Hiring', email: 'hello@example.com' };
  for (const isCancelled of [false, true]) {
    const text = invitationOf({ ...call, isCancelled }, business, guest, now);
    expect(/^ORGANIZER.*mailto:(\S+)/im.exec(text.replaceAll('\r\n ', ''))[1]).toBe(organiser);
  }
});
