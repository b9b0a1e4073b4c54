import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { Activity } from '../../src/core/activity/activity.entity.js';
import { SYSTEM } from '../../src/core/access/actor.js';
import { MailService } from '../../src/core/mail/mail.service.js';
import { SettingsService } from '../../src/core/settings/settings.service.js';
import { Application } from '../../src/modules/applications/application.entity.js';
import { withPair } from '../../src/modules/jobs/pairing.js';
import { Lead } from '../../src/modules/leads/lead.entity.js';
import { appendRow } from '../../src/platform/database/prepared.js';
import { readByIds } from '../../src/platform/database/read-by-ids.js';
import { inTransaction } from '../../src/platform/database/transaction.js';
import { useAgency } from '../support/agency.js';
import { addCandidate, addClient, addLead, addRole, created } from '../support/records.js';

const agency = useAgency();

describe('a write that is not waited for', () => {
  const append = (tx, summary, more) =>
    appendRow(tx, Activity, {
      createdAt: new Date(),
      kind: 'note',
      summary,
      actorType: 'system',
      actorName: 'Test',
      ...more,
    });
  const stored = (summary, db = agency.db) => db.countBy(Activity, { summary });
  const REFUSED = { actorType: 'nobody' };

  test('is seen by the next statement, however many there are', async () => {
    const seen = await inTransaction(agency.db, async (tx) => {
      for (let count = 0; count < 120; count++) await append(tx, 'many');
      return stored('many', tx);
    });
    expect([seen, await stored('many')]).toEqual([120, 120]);
  });

  test.each([
    ['nothing', () => undefined],
    ['a statement', (tx) => tx.query('SELECT')],
    [
      'a savepoint that is caught',
      (tx) => inTransaction(tx, (inner) => inner.query('SELECT')).catch(() => tx.query('SELECT')),
    ],
    [
      'a savepoint whose failure is ignored',
      (tx) => inTransaction(tx, (inner) => inner.query('SELECT')).catch(() => undefined),
    ],
  ])('fails its transaction with its own error, if followed by %s', async (name, next) => {
    const action = inTransaction(agency.db, async (tx) => {
      await append(tx, name);
      await append(tx, name, REFUSED);
      await next(tx);
    });
    await expect(action).rejects.toMatchObject({ code: '23514' });
    expect(await stored(name)).toBe(0);
  });

  test('fails only the savepoint that it is in', async () => {
    const code = await inTransaction(agency.db, async (tx) => {
      await append(tx, 'around');
      const error = await inTransaction(tx, (inner) => append(inner, 'around', REFUSED)).catch(
        (one) => one,
      );
      await append(tx, 'around');
      return error.code;
    });
    expect([code, await stored('around')]).toEqual(['23514', 2]);
  });

  test('has the action run again if it loses a race', async () => {
    let runs = 0;
    await inTransaction(agency.db, async (tx) => {
      await append(tx, 'raced', ++runs === 1 && { leadId: 999_999 });
      await tx.query('SELECT');
    });
    expect([runs, await stored('raced')]).toEqual([2, 1]);
  });
});

test('mail follows a change to Settings in its own transaction', async () => {
  const [mail, settings] = [agency.app.get(MailService), agency.app.get(SettingsService)];
  const template = { name: 'alert', subject: () => 'Letterhead' };
  const values = { message: 'Hello', facts: [], url: '', choicesUrl: '', isAlwaysSent: true };
  await inTransaction(agency.db, async (tx) => {
    await mail.queue(tx, template, { to: 'a@example.com' }, values);
    await settings.update('business', { tradingName: 'Renamed Hiring' }, SYSTEM, tx);
    await mail.queue(tx, template, { to: 'a@example.com' }, values);
  });
  const rows = await agency.db.query(
    `SELECT text FROM mail_messages WHERE subject_line = 'Letterhead' ORDER BY id`,
  );
  expect(rows.map((row) => row.text.includes('Renamed Hiring'))).toEqual([false, true]);
});

test('a page’s rows are the entities that TypeORM would read, parents included', async () => {
  await addLead(agency, { followUpOn: '2030-02-03', tags: ['one', 'two'], notes: 'A note' });
  await addLead(agency);
  const role = await addRole(agency, { clientCompanyId: (await addClient(agency)).id });
  const candidateId = (await addCandidate(agency)).id;
  await created(agency.staff.post('/api/admin/matches', { jobRoleId: role.id, candidateId }));
  const leads = agency.db.createQueryBuilder(Lead, 'row');
  for (const query of [
    leads,
    leads.clone().select(['row.id', 'row.searchText']),
    withPair(agency.db, Application),
  ]) {
    const expected = await query.clone().orderBy('row.id', 'DESC').getMany();
    expect(expected.length).toBeGreaterThan(0);
    expect(await readByIds(query, [...expected.map(({ id }) => id), 999_999])).toStrictEqual(
      expected,
    );
  }
});

test('OPTIONS finds no route in a section, as anywhere else', async () => {
  const response = await fetch(`${agency.url}/api/leads`, { method: 'OPTIONS' });
  expect([response.status, response.headers.get('allow')]).toEqual([404, null]);
});

describe('a page that is served ahead of Express', () => {
  test('has the headers that it had when it was first made', async () => {
    const read = async () => {
      const response = await fetch(`${agency.url}/privacy?utm_source=test`);
      const { date, 'x-request-id': id, ...headers } = Object.fromEntries(response.headers);
      return { headers, hasOthers: Boolean(date && id), body: await response.text() };
    };
    const first = await read();
    expect(first).toMatchObject({ headers: { 'x-frame-options': 'DENY' }, hasOthers: true });
    expect(await read()).toEqual(first);
  });

  test('leaves an address that cannot be parsed to be refused', async () => {
    const socket = connect(Number(new URL(agency.url).port), '127.0.0.1');
    socket.write('GET http://[::1/ HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n');
    expect(await text(socket)).toMatch(/^HTTP\/1.1 40[04]/);
    expect((await agency.stranger.get('/privacy')).status).toBe(200);
  });
});
