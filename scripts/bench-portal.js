// Measures the portal of a client with 500 roles, in an agency of 100,000 leads, through the built product's API.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { median, percentile } from './bench/figures.js';
import { prepare } from './lib/prepare.js';

prepare();
const { seed } = await import('./bench/seed.js');
const { ENQUIRY, written } = await import('./bench/writing.js');
const { Product } = await import('./lib/product.js');

const [LEADS, ROLES, RUNS] = [100_000, 500, 50];
const [MOST_KB, MOST_MS] = [20, 100];

/** Each seeded role has three people shared. */
const ONE_CLIENT = [
  `UPDATE job_roles SET client_company_id = 1, status = 'active' WHERE id <= ${ROLES}`,
  `INSERT INTO presentations (created_at, updated_at, match_id, pitch, location, years_experience, skills, checks,
     includes_resume, consent, consented_at)
   SELECT now(), now(), n, ${written(ENQUIRY, 4, 901)}, location, years_experience, skills, '{}', true, 'phone', now()
   FROM matches entry (n) JOIN candidates ON candidates.id = candidate_id WHERE job_role_id <= ${ROLES}`,
  'VACUUM ANALYZE',
];

const product = new Product();

async function signIn() {
  const { email } = await product.call('GET', 'admin/client-companies/1');
  const { url } = await product.call('POST', 'admin/client-companies/1/portal-link', { email });
  const answer = await fetch(`${product.url}/api/portal/sign-in`, {
    method: 'POST',
    body: JSON.stringify({ token: new URL(url).searchParams.get('token') }),
  });
  product.cookie = answer.headers.get('set-cookie').split(';')[0];
}

async function measure(name, request) {
  const [times, sizes] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const began = performance.now();
    const body = await request(run);
    times.push(Math.round(performance.now() - began));
    sizes.push(Buffer.byteLength(JSON.stringify(body)));
  }
  const kB = Math.round(Math.max(...sizes) / 100) / 10;
  return { name, kB, 'median ms': median(times), 'p95 ms': percentile(times, 0.95) };
}

try {
  await seed(join(product.folder, 'data'), LEADS);
  await product.startWithOwner({ PUBLIC_RATE_LIMIT: '1000' });
  await product.withDatabase(async (db) => {
    for (const statement of ONE_CLIENT) await db.query(statement);
  });
  await signIn();
  const { roles } = await product.call('GET', 'portal');
  assert.equal(roles.length, ROLES);
  assert.equal(
    roles.flatMap(({ matches }) => matches).filter(({ candidate }) => candidate.experienceSummary)
      .length,
    ROLES * 3,
  );

  const act = (method, run, part, body) => {
    const { id, matches } = roles[run];
    const undecided = matches.find(({ status }) => status === 'matched');
    return product.call(method, `portal/matches/${undecided.id}${part}?role=${id}`, body);
  };
  const table = [];
  for (const step of [
    [
      'The figures and 20 roles',
      (run) => product.call('GET', `portal/roles?offset=${(run * 20) % ROLES}`),
    ],
    ['One role', (run) => product.call('GET', `portal?role=${roles[run].id}`)],
    ['Open a profile', (run) => act('POST', run, '/view')],
    ['Write a note', (run) => act('POST', run, '/notes', { content: 'Can they start in March?' })],
    ['Reject', (run) => act('PUT', run, '', { status: 'reject' })],
  ])
    table.push(await measure(...step));

  console.table([...table, await measure('Everything', () => product.call('GET', 'portal'))]);
  if (table.some((line) => line.kB >= MOST_KB || line['p95 ms'] >= MOST_MS)) {
    console.error(`The target of ${MOST_KB} kB and ${MOST_MS} ms was missed.`);
    process.exitCode = 1;
  }
} finally {
  await product.remove();
}
