// Times the console's screens for one user, a request at a time.
import assert from 'node:assert/strict';
import { listPath, median, percentile } from './figures.js';
import { EVERYDAY } from './everyday.js';
import { COMMON_SURNAMES } from './seed.js';

const [WARM_UP, RUNS] = [20, 60];
/** A screen that has taken this long is far over its target, and ends at the next full turn of its paths. */
const LONGEST = 60_000;

const searches = (words) => words.map((q) => `/api/admin/search?${new URLSearchParams({ q })}`);
const twenty = (path) => Array.from({ length: 20 }, (_, at) => path(at + 1));

/**
 * `mayGrow` is how many times slower it may be at the larger size. Its `paths` take turns, and those
 * in an array are sent together.
 */
const screens = (phones) => [
  { name: 'Today', target: 50, mayGrow: 3, paths: ['/api/admin/today'] },
  { name: 'Today, mine', target: 50, mayGrow: 3, paths: ['/api/admin/today?scope=mine'] },
  {
    name: 'Board column',
    target: 50,
    mayGrow: 3,
    paths: ['new', 'contacted', 'booked', 'client'].map((status) => listPath('leads', { status })),
  },
  {
    name: 'Proposal list',
    target: 50,
    mayGrow: 3,
    paths: [{}, { status: 'signed' }, { status: 'sent' }].map((filter) =>
      listPath('proposals', filter),
    ),
  },
  {
    name: 'History',
    target: 50,
    mayGrow: 3,
    paths: twenty((at) =>
      listPath('admin/activity', at % 2 ? { leadId: at * 401 } : { clientCompanyId: at * 41 }),
    ),
  },
  ...EVERYDAY.map((screen) => ({ ...screen, target: 100 })),
  {
    name: 'Search, substring',
    target: 50,
    paths: searches([...COMMON_SURNAMES, 'priya kel', 'thornerby', ...phones]),
  },
  {
    name: 'Search, two words',
    target: 50,
    paths: searches([
      'Kelly Priya',
      'Smith Oliver',
      'Hannah Robinson',
      'Nguyễn Geelong',
      'Walker roofing',
      'forklift Ballarat',
      'solar Geelong',
      'Xero Hobart',
      'Redford Solar',
      'Campbell -plumbing',
    ]),
  },
  {
    name: 'Search, skipped characters',
    target: 100,
    paths: searches([
      'smth',
      'jhnson',
      'wlliams',
      'kowlski',
      'thmpsn',
      'cmpbell',
      'rbinson',
      'andrsn',
      'wlker',
      'priya kly',
    ]),
  },
  {
    name: 'Search, two common words with a skip',
    target: 100,
    paths: searches(['solar gelong', 'hanna robnson']),
  },
  ...Object.entries({ Activity: 'admin/activity', Alerts: 'alerts', Outbox: 'admin/outbox' }).map(
    ([name, list]) => ({
      name: `Search of ${name}`,
      target: 50,
      paths: [...COMMON_SURNAMES, 'Kelly Priya', 'Smith Oliver'].map((q) => listPath(list, { q })),
    }),
  ),
  { name: 'Reports, 12 months', target: 300, paths: ['/api/admin/reports'] },
  {
    name: 'Reports, all 3 years',
    target: 300,
    paths: [`/api/admin/reports?from=${new Date().getFullYear() - 3}-01-01`],
  },
  ...'expected-fees fill-rate applicants team promises campaign-costs conversions gst'
    .split(' ')
    .map((name) => ({
      name: `Report of ${name.replace('-', ' ')}, 12 months`,
      target: 500,
      paths: [`/api/admin/reports/${name}`],
    })),
  {
    name: 'Report of aged receivables',
    target: 500,
    paths: ['/api/admin/reports/aged-receivables'],
  },
];

const atMillion = ({ name, paths }) => ({
  name,
  target: name.startsWith('Report') ? 1_000 : 100,
  paths,
});

export async function measureLatency(product, db, isWanted, isMillion) {
  const { rows } = await db.query(
    `SELECT '+61 ' || substr(phone, 2) AS phone FROM leads WHERE id IN (7, 777)`,
  );
  const table = [];
  const wanted = screens(rows.map(({ phone }) => phone)).filter(isWanted);
  for (const { paths, ...screen } of isMillion ? wanted.map(atMillion) : wanted) {
    const times = [];
    const deadline = performance.now() + LONGEST;
    for (let run = 0; run < WARM_UP + RUNS; run++) {
      if (times.length >= 10 && run % paths.length === 0 && performance.now() > deadline) break;
      const together = [paths[run % paths.length]].flat();
      const began = performance.now();
      const [answer] = await Promise.all(
        together.map((path) => product.call('GET', path.replace('/api/', ''))),
      );
      if (run >= WARM_UP) times.push(performance.now() - began);
      assert.notEqual(answer.length, 0, `${together[0]} found nothing`);
    }
    table.push({
      ...screen,
      'median ms': Math.round(median(times)),
      'p95 ms': Math.round(percentile(times, 0.95)),
    });
  }
  return table;
}
