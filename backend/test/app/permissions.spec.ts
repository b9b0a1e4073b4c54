import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Controller, Get, Module } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { Requires } from '../../src/core/access/requires.js';
import { StaffGuard } from '../../src/modules/auth/staff.guard.js';
import { useAgency } from '../support/agency.js';

const agency = useAgency();

const LETTERS = { admin: 'A', recruiter: 'R', bookkeeper: 'B' };

const TABLE = readFileSync(join(import.meta.dirname, 'permissions.txt'), 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => {
    const [admin, recruiter, bookkeeper, method, path] = line.split(/ +/);
    return { allowed: [admin, recruiter, bookkeeper], method, path, name: `${method} ${path}` };
  });

const operations = () =>
  Object.entries(agency.document.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, one]) => ({
      ...one,
      name: `${method.toUpperCase()} ${path}`,
    })),
  );

const forStaff = () => operations().filter((one) => !one['x-public'] && !one['x-for-clients']);

test('every staff operation declares a permission, and is in the table once', () => {
  const names = TABLE.map(({ name }) => name);
  const known = operations().map(({ name }) => name);
  expect(forStaff().flatMap((one) => (one['x-permissions']?.length ? [] : one.name))).toEqual([]);
  expect(forStaff().flatMap(({ name }) => (names.includes(name) ? [] : name))).toEqual([]);
  expect(names.filter((name, at) => !known.includes(name) || names.indexOf(name) < at)).toEqual([]);
});

test.each(Object.entries(LETTERS))('%s may call what the table says', async (level, letter) => {
  const { caller } = await agency.addStaff(level, 'Tran', level);
  const wrong = [];
  for (const { allowed, method, path, name } of TABLE) {
    // No record has this id, so an operation that is let through changes nothing.
    const url = path.replace(/\{\w+\}/g, '999999');
    const { status } = await caller.send(method, url, method === 'GET' ? undefined : {});
    const isRight = allowed.includes(letter)
      ? status !== 401 && status !== 403 && status < 500
      : status === 403;
    if (!isRight) wrong.push(`${name} returned ${status}`);
  }
  expect(wrong).toEqual([]);
});

test('the OpenAPI document gives each path its own permissions, and the 403', () => {
  const { paths } = agency.document;
  expect(paths['/api/leads/import'].post['x-permissions']).toEqual([
    'records.import',
    'leads.manage',
  ]);
  expect(paths['/api/admin/client-companies/{id}/notes'].post['x-permissions']).toEqual([
    'clients.manage',
  ]);
  const { description, responses } = paths['/api/admin/invoices'].get;
  expect(description).toBe('Requires `invoices.manage`. Access levels: admin, bookkeeper.');
  expect(responses[403].description).toMatch(/access level/);
});

test('a route that declares no permission refuses even an admin', async () => {
  @Controller()
  class Routes {
    @Get('forgotten') forgotten() {
      return {};
    }

    @Get(['leads/declared', 'other/declared'])
    @Requires({ leads: 'leads.manage' })
    declared() {
      return {};
    }
  }
  @Module({ controllers: [Routes], providers: [{ provide: APP_GUARD, useClass: StaffGuard }] })
  class Probe {}
  const app = await NestFactory.create(Probe, { logger: false });
  app.use((request, _response, next) => {
    request.user = { level: 'admin' };
    next();
  });
  await app.listen(0, '127.0.0.1');
  const url = await app.getUrl();
  const statuses = await Promise.all(
    ['forgotten', 'other/declared', 'leads/declared'].map(
      async (path) => (await fetch(`${url}/${path}`)).status,
    ),
  );
  await app.close();
  expect(statuses).toEqual([403, 403, 200]);
});
