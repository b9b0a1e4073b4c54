import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test as base, expect } from 'playwright/test';
import { Product } from '../scripts/lib/product.js';
import { OWNER, WITH_OWNER } from './support/fixtures.ts';

const test = base.extend({
  product: async ({ browserName: _ }, use) => {
    const product = new Product();
    await use(product);
    await product.remove();
  },
});

// This file runs last, and would otherwise leave a worker idle.
test.describe.configure({ mode: 'parallel' });

const pidFile = (product) => join(product.folder, 'data/postgres/postmaster.pid');
const postgresPid = (product) => Number(readFileSync(pidFile(product), 'utf8').split('\n')[0]);

async function expectOneSentence(product, pattern) {
  expect(await product.exited).toBe(1);
  expect(product.output.trim().split('\n')).toEqual([expect.stringMatching(pattern)]);
}

test('the data and the session outlive Ctrl-C, kill -9, and a killed database', async ({
  product,
  request,
}) => {
  await product.start(WITH_OWNER);
  expect(product.output).toContain(`${product.url}/admin`);
  expect(product.output).not.toContain('register');
  expect(statSync(join(product.folder, 'data/postgres.password')).mode & 0o077).toBe(0);
  await request.post(`${product.url}/api/admin/login`, { data: OWNER });
  await request.post(`${product.url}/api/leads`, {
    data: { fullName: '李明', email: 'li@example.com' },
  });

  async function expectSameDataAfterStart() {
    await product.start();
    const leads = await (await request.get(`${product.url}/api/leads`)).json();
    expect(leads).toMatchObject([{ fullName: '李明' }]);
  }

  expect(await product.stop('SIGINT')).toBe(0);
  expect(existsSync(pidFile(product))).toBe(false);
  await expectSameDataAfterStart();

  const orphan = postgresPid(product);
  await product.stop('SIGKILL');
  await expectSameDataAfterStart();
  expect(postgresPid(product)).toBe(orphan);

  process.kill(orphan, 'SIGKILL');
  await product.stop('SIGKILL');
  await expectSameDataAfterStart();

  expect(await product.stop('SIGTERM')).toBe(0);
  expect(existsSync(pidFile(product))).toBe(false);
});

test('a killed database comes back by itself, and SIGTERM finishes a request in flight', async ({
  product,
  request,
}) => {
  await product.start(WITH_OWNER);
  const killed = postgresPid(product);
  process.kill(killed, 'SIGKILL');
  const health = async () => (await request.get(`${product.url}/api/health`)).status();
  await expect(async () => {
    expect(postgresPid(product)).not.toBe(killed);
    expect(await health()).toBe(200);
  }).toPass();

  // The server says "continue" once it has the request, and gets its body only after the signal.
  const slow = httpRequest(`${product.url}/api/admin/login`, {
    method: 'POST',
    headers: { expect: '100-continue' },
  });
  await once(slow, 'continue');
  const exited = product.stop('SIGTERM');
  await expect(() => expect(fetch(product.url)).rejects.toThrow()).toPass();
  slow.end(JSON.stringify(OWNER));
  const [response] = await once(slow, 'response');
  expect([response.resume().statusCode, await exited]).toEqual([200, 0]);
});

test('a busy port gets one sentence, before anything is made', async ({ product }) => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  await product.launch({ PORT: String(squatter.address().port) });
  squatter.close();
  await expectOneSentence(product, /^Port \d+ is already in use/);
  expect(existsSync(join(product.folder, 'data'))).toBe(false);
});

test('a bad setting gets one sentence, from the environment or from .env', async ({ product }) => {
  await product.launch({ DATABASE_URL: 'postgres://nobody@127.0.0.1:1/none' });
  await expectOneSentence(product, /DATABASE_URL cannot be reached/);

  writeFileSync(join(product.folder, 'file'), '');
  await product.launch({ DATA_DIR: 'file' });
  await expectOneSentence(product, /^DATA_DIR must be a folder/);

  writeFileSync(join(product.folder, '.env'), 'TRUST_PROXY=yes');
  await product.launch();
  await expectOneSentence(product, /^TRUST_PROXY must be a whole number/);
});

test('a second instance on one data folder is refused, and the first carries on', async ({
  product,
  request,
}) => {
  await product.start();
  const second = await new Product().launch({ DATA_DIR: join(product.folder, 'data') });
  await expectOneSentence(second, /^Another Firstday is using/);
  await second.remove();
  expect((await request.get(`${product.url}/api/health`)).status()).toBe(200);
});

test('the demo has its own database and sign-in, and holds all mail', async ({
  product,
  request,
}) => {
  await product.start(
    { SMTP_URL: 'smtp://127.0.0.1:1', DATABASE_URL: 'postgres://127.0.0.1:1/real' },
    'demo',
  );
  await request.post(`${product.url}/api/admin/login`, { data: product.demoAccount });
  const read = async (path) => (await request.get(`${product.url}/api/${path}`)).json();

  expect(existsSync(join(product.folder, 'data/postgres'))).toBe(false);
  expect(new Set((await read('proposals')).map(({ status }) => status))).toEqual(
    new Set(['draft', 'sent', 'signed', 'expired', 'declined']),
  );
  expect(new Set((await read('admin/outbox')).map(({ status }) => status))).toEqual(
    new Set(['held']),
  );
});
