import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from 'playwright/test';
import { Product } from '../scripts/lib/product.js';
import { OWNER, WITH_OWNER } from './support/fixtures.ts';

const aProduct = async ({ browserName: _ }, use) => {
  const product = new Product();
  await use(product);
  await product.remove();
};
const test = base.extend({ product: aProduct, elsewhere: aProduct });

const failure = (code, text) => ({
  code,
  output: expect.stringMatching(new RegExp(`^.*${text}.*\\n$`)),
});

test('it explains itself, and names what is wrong with a call', async ({ product }) => {
  expect((await product.run('--help')).output).toMatch(
    /start[^]*demo[^]*backup FILE[^]*restore FILE[^]*reset-password EMAIL/,
  );
  expect(await product.run('--version')).toEqual({
    code: 0,
    output: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
  expect(await product.run('bakup')).toEqual(failure(2, 'no command "bakup"'));
  expect(await product.run('backup')).toEqual(failure(2, 'takes one FILE'));
  expect(await product.run('store')).toEqual(failure(2, 'store takes key, list'));
  expect(await product.run('store', 'restore')).toEqual(failure(2, 'needs --key FILE'));
  expect(await product.run('store', 'list', '--force')).toEqual(failure(2, 'not take --force'));
  expect(await product.run('store', 'list')).toEqual(failure(1, 'No store is set'));
  expect(await product.run('start', '--fast')).toEqual(failure(2, '--fast'));
  expect(await product.run('backup', 'first.backup')).toEqual(failure(1, 'There is no database'));

  writeFileSync(join(product.folder, 'notes.txt'), 'Keep me');
  expect(await product.run('backup', 'notes.txt')).toEqual(failure(1, 'is not a backup'));
  expect(await product.run('restore', 'notes.txt')).toMatchObject({ code: 1 });
  expect(readFileSync(join(product.folder, 'notes.txt'), 'utf8')).toBe('Keep me');
  expect(existsSync(join(product.folder, 'data'))).toBe(false);
});

test('a running agency is backed up and restored elsewhere, where its owner is let back in', async ({
  product,
  elsewhere,
  request,
}) => {
  await product.start(WITH_OWNER);
  await request.post(`${product.url}/api/admin/login`, { data: OWNER });
  await request.post(`${product.url}/api/leads`, {
    data: { fullName: '李明', email: 'li@example.com' },
  });
  const file = join(product.folder, 'agency.backup');
  expect(await product.run('backup', file)).toEqual({
    code: 0,
    output: expect.stringContaining('100%'),
  });
  expect((await request.get(`${product.url}/api/health`)).status()).toBe(200);

  expect((await elsewhere.run('restore', file)).code).toBe(0);
  expect(await elsewhere.run('restore', file)).toEqual({
    code: 1,
    output: expect.stringContaining('--force'),
  });
  await elsewhere.start();

  const token = (await elsewhere.run('reset-password', OWNER.email)).output.match(/token=(\S+)/)[1];
  const password = 'a brand new phrase';
  await request.post(`${elsewhere.url}/api/admin/reset-password`, { data: { token, password } });
  await request.post(`${elsewhere.url}/api/admin/login`, { data: { ...OWNER, password } });
  expect(await (await request.get(`${elsewhere.url}/api/leads`)).json()).toMatchObject([
    { fullName: '李明' },
  ]);
});
