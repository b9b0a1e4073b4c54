// Times a role with 3,000 applicants, in an agency of 100,000 leads, through the built product's API.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { median, percentile } from './bench/figures.js';
import { prepare } from './lib/prepare.js';

prepare();
const { addBusyRole, APPLICANTS } = await import('./bench/busy-role.js');
const { seed } = await import('./bench/seed.js');
const { Product } = await import('./lib/product.js');

const [LEADS, RUNS, TARGET] = [100_000, 100, 100];

const product = new Product();

/** `before` is not timed. */
async function time(name, request, before = () => {}) {
  const times = [];
  for (let run = 0; run <= RUNS; run++) {
    await before(run);
    const began = performance.now();
    await request(run);
    times.push(Math.round(performance.now() - began));
  }
  const [first, ...rest] = times;
  return { name, 'first ms': first, 'median ms': median(rest), 'p95 ms': percentile(rest, 0.95) };
}

try {
  await seed(join(product.folder, 'data'), LEADS);
  await product.startWithOwner();
  const role = await addBusyRole(product);

  const read = (part, { sort = 'score', filter = {}, range = [0, 49] } = {}) => {
    const query = JSON.stringify;
    const search = new URLSearchParams({
      sort: query([sort, 'DESC']),
      filter: query(filter),
      range: query(range),
    });
    return product.call('GET', `admin/job-roles/${role.id}/${part}?${search}`);
  };
  const page = async (options) => assert.notEqual((await read('pipeline', options)).length, 0);
  const board = async () => {
    const totals = (await read('board')).map(({ total }) => total);
    assert.equal(
      totals.reduce((sum, total) => sum + total),
      APPLICANTS,
    );
  };
  const table = [await time('Board, by score', board)];

  const waiting = await read('pipeline', { filter: { stage: 'new' }, range: [0, 999] });
  assert.ok(waiting[0].score > waiting.at(-1).score);
  const next = () => waiting.shift().id;
  const move = (id, stage, fromStage) =>
    product.call('PUT', `admin/applications/${id}`, { stage, fromStage });
  const turnedDown = [];
  const turnDown = () => {
    turnedDown.push(next());
    const body = { ids: turnedDown.slice(-1), reason: 'Not enough experience' };
    return product.call('POST', 'admin/applications/bulk-reject', body);
  };
  const queue = async () =>
    assert.ok((await read('queue', { filter: { stage: 'new' } })).length > APPLICANTS / 3);
  /** All that the console asks for as it shows someone, apart from the resume's file. */
  const show = (id) =>
    Promise.all([
      product.call('GET', `admin/applications/${id}/review`),
      product.call('PUT', `admin/applications/${id}/presence`),
      read('presence'),
    ]);
  const screen = (method, run, part, body) =>
    product.call(method, `admin/applications/${waiting[run].id}/phone-screen${part}`, body);
  for (const step of [
    ['Board, after each move', board, () => move(next(), 'to_call', 'new')],
    ['Table, by score', (run) => page({ range: [run * 29, run * 29 + 49] })],
    ['Table, by name', (run) => page({ sort: 'fullName', range: [run * 29, run * 29 + 49] })],
    ['Table, searched', (run) => page({ filter: { q: waiting[run].fullName.split(' ')[1] } })],
    ['The role', () => product.call('GET', `admin/job-roles/${role.id}`)],
    ['Those owed an answer', () => read('answers')],
    ['Queue: open, after each move', queue, () => move(next(), 'to_call', 'new')],
    ['Queue: show one', () => show(next())],
    ['Queue: advance', () => move(next(), 'to_call', 'new')],
    ['Queue: turn down', turnDown],
    ['Queue: undo', () => move(turnedDown.pop(), 'new', 'rejected')],
    ['Phone screen: open', (run) => screen('GET', run, '')],
    ['Phone screen: save', (run) => screen('PUT', run, '/entry', { field: 'notice', value: '2' })],
    ['Phone screen: no answer', (run) => screen('POST', run, '/no-answer')],
    ['Phone screen: finish', (run) => screen('POST', run, '/finish', { isScreened: true })],
  ])
    table.push(await time(...step));

  console.table(table);
  if (table.some((line) => line['p95 ms'] >= TARGET)) {
    console.error(`The target of ${TARGET} ms was missed.`);
    process.exitCode = 1;
  }
} finally {
  await product.remove();
}
