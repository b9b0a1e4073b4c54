// Sets the product against the baseline at 16 connections, once their responses are seen to agree.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import autocannon from 'autocannon';
import { findFreePort } from '../../backend/dist/platform/config/ports.js';
import { listPath, median } from './figures.js';
import { COMMON_SURNAMES } from './seed.js';

const [ROUNDS, SECONDS, WARM_UP] = [3, 3, 2];
const GZIP = { 'accept-encoding': 'gzip' };

let serial = Date.now();
const enquiry = () =>
  JSON.stringify({
    fullName: 'Jo Citizen',
    companyName: 'Sunward Solar',
    email: `bench${++serial}@example.com`,
    phone: '0491 570 156',
    roles: 'Solar consultant',
    urgency: 'immediate',
  });

const SCENARIOS = [
  {
    name: 'Lead list',
    target: 0.6,
    requests: ['new', 'contacted', 'booked'].map((status) => ({
      path: listPath('leads', { status }),
    })),
  },
  {
    name: 'Surname search',
    target: 0.7,
    requests: COMMON_SURNAMES.map((q) => ({ path: listPath('leads', { q }) })),
  },
  { name: 'Landing page', target: 0.6, requests: [{ path: '/', headers: GZIP }] },
  // Last, as it adds leads.
  {
    name: 'Enquiry form',
    target: 0.4,
    requests: [
      {
        method: 'POST',
        path: '/api/contact',
        setupRequest: (request) => ({ ...request, body: enquiry() }),
      },
    ],
  },
];

const pageFrom = async (url) => buffer((await once(get(url, { headers: GZIP }), 'response'))[0]);

/** Sends one, and returns the reply and all that it wrote, less what must differ from one to the next. */
async function enquire(url, db) {
  const reply = await (
    await fetch(`${url}/api/contact`, { method: 'POST', body: enquiry() })
  ).json();
  const written = {};
  for (const table of ['leads', 'submissions', 'activity', 'alerts', 'mail_messages']) {
    const sql = `SELECT * FROM ${table} WHERE ${table === 'leads' ? 'id' : 'lead_id'} = (SELECT id FROM leads WHERE email = $1) ORDER BY id`;
    written[table] = (await db.query(sql, [`bench${serial}@example.com`])).rows;
  }
  const general = JSON.stringify({ reply, written }, (key, value) => {
    if (typeof value === 'string') return value.replace(/[\da-f-]{32,}/g, '').replace(/\d+/g, '0');
    return value && /(^|_)id$/.test(key) ? 0 : value;
  });
  return { written, general: JSON.parse(general) };
}

async function startBaseline(product, db, databaseUrl) {
  const { written, general } = await enquire(product.url, db);
  const [page, port] = [await pageFrom(product.url), await findFreePort()];
  const timeline = written.activity[0].facts.find(({ label }) => label === 'Timeline').value;
  const baseline = fork(new URL('baseline.js', import.meta.url));
  baseline.send({
    databaseUrl,
    port,
    page: page.toString('base64'),
    mail: { messages: written.mail_messages, timeline },
  });
  await once(baseline, 'message');
  const url = `http://127.0.0.1:${port}`;

  async function assertAgreement() {
    assert.deepEqual((await enquire(url, db)).general, general);
    assert.deepEqual(await pageFrom(url), page);
    for (const { path } of SCENARIOS.slice(0, 2).flatMap(({ requests }) => requests)) {
      const read = async (base, cookie = product.cookie) => {
        const answer = await fetch(base + path, { headers: { cookie } });
        return answer.ok
          ? [answer.headers.get('content-range'), await answer.json()]
          : answer.status;
      };
      const [, rows] = await read(product.url);
      assert.equal(rows.length, 25);
      assert.deepEqual(await read(url), await read(product.url));
      assert.deepEqual(
        [await read(url, `${product.cookie}x`), await read(product.url, `${product.cookie}x`)],
        [401, 401],
      );
    }
  }
  return { url, assertAgreement, stop: () => baseline.kill() };
}

export async function measureThroughput(product, db, databaseUrl, isWanted) {
  const baseline = await startBaseline(product, db, databaseUrl);
  try {
    await baseline.assertAgreement();
    const table = [];
    for (const { name, target, requests } of SCENARIOS.filter(isWanted)) {
      const headers = name.match(/list|search/) ? { cookie: product.cookie } : {};
      async function rate(url, duration = SECONDS) {
        const result = await autocannon({ url, connections: 16, duration, headers, requests });
        assert.equal(result.errors + result.non2xx, 0, `${name} had failed requests at ${url}`);
        return result.requests.total / result.duration;
      }
      for (const { url } of [product, baseline]) await rate(url, WARM_UP);
      const rounds = [];
      while (rounds.length < ROUNDS)
        rounds.push([await rate(product.url), await rate(baseline.url)]);
      table.push({
        name,
        'product/s': Math.round(median(rounds.map(([ours]) => ours))),
        'baseline/s': Math.round(median(rounds.map(([, theirs]) => theirs))),
        ratio: Number(median(rounds.map(([ours, theirs]) => ours / theirs)).toFixed(2)),
        target,
      });
    }
    return table;
  } finally {
    baseline.stop();
  }
}
