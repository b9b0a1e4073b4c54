import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { restoreBackup } from '../../src/data-tools/backup/restore-backup.js';
import { takeBackup } from '../../src/data-tools/backup/take-backup.js';
import { EmptyingTask } from '../../src/data-tools/restore/emptying.task.js';
import { DAY } from '../../src/shared/dates.js';
import { DueAlertsTask } from '../../src/views/today/due-alerts.task.js';
import { createDatabase, startApp, useAgency } from '../support/agency.js';
import { formOf as fileForm, messagesOf, write } from '../support/conversations.js';
import { addAdvert, addSearch, applicant, apply, inDays } from '../support/hiring.js';
import {
  addCandidate,
  addClient,
  addLead,
  addProposal,
  addRole,
  atOnce,
  created,
  enquiry,
  everyTable,
  historyOf,
  leadsOf,
  newEmail,
} from '../support/records.js';

const agency = useAgency();

const BIN = '/api/admin/deleted-records';
const PATHS = {
  lead: '/api/leads',
  candidate: '/api/admin/candidates',
  role: '/api/admin/job-roles',
};

const read = (kind, { id }) => agency.staff.get(`${PATHS[kind]}/${id}`);
const entryOf = async (kind, { id }) => (await agency.staff.list(BIN, { kind, recordId: id }))[0];
const askToRestore = (kind, { id }, body) =>
  agency.staff.post(`${PATHS[kind]}/${id}/restore`, body);
const applicationsOf = (filter) => agency.staff.list('/api/admin/applications', filter);
const everything = async () => JSON.stringify(await everyTable(agency.db));

async function ok(answer) {
  const { status, body } = await answer;
  if (status >= 300) throw new Error(`Answered ${status}: ${body.message}`);
  return body;
}
const remove = (kind, { id }) => ok(agency.staff.delete(`${PATHS[kind]}/${id}`));
const restore = async (...request) => (await ok(askToRestore(...request))).notes;
const note = (kind, { id }, text) =>
  ok(agency.staff.post(`${PATHS[kind]}/${id}/notes`, { body: text }));

async function enquire(answers) {
  const form = enquiry(answers);
  await agency.stranger.post('/api/contact', form);
  await agency.deliverMail();
  return (await leadsOf(agency, form.email))[0];
}

async function addApplicant(role, answers) {
  const form = applicant({ phone: '0491', ...answers });
  await ok(apply(agency, role, form, `The resume of ${form.fullName}, ${form.email}`));
  await agency.readResumes();
  await agency.deliverMail();
  return (await agency.staff.list(PATHS.candidate, { q: form.email }))[0];
}

describe('restoring', () => {
  test('gives back every row of the first release’s demo, in either order and through a backup', async () => {
    const [first, second] = [await createDatabase(), await createDatabase()];
    const folder = mkdtempSync(join(tmpdir(), 'firstday-bin-'));
    await restoreBackup(first.url, join(import.meta.dirname, '../fixtures/release-1/demo.backup'));
    let demo = await startApp(first.url);
    try {
      let { caller } = await demo.addStaff('Keeper', 'Admin');
      // With nothing under way, deleting and restoring have nothing to stop.
      await demo.db.query(`
        UPDATE mail_messages SET status = 'sent', sent_at = now(), next_attempt_at = NULL;
        UPDATE alerts SET is_dismissed = true; UPDATE follow_ups SET is_alerted = true;
        UPDATE bookings SET cancelled_at = created_at, remind_at = NULL;
        UPDATE interviews SET cancelled_at = created_at, remind_at = NULL, ask_verdict_at = NULL;
        UPDATE job_roles SET published_at = NULL; UPDATE candidates SET skills = skills`);
      // Loading a row folds its searched text afresh, so what was stored is brought up to date first.
      for (const table of ['client_companies', 'leads', 'candidates', 'job_roles'])
        await demo.db.query(`UPDATE ${table} SET tags = tags`);
      const idsOf = async (table, column) =>
        (
          await demo.db.query(`SELECT id FROM ${table}
            EXCEPT SELECT ${column ?? 0} FROM placements ORDER BY id`)
        ).map(({ id }) => id);
      const ids = {
        lead: await idsOf('leads'),
        role: await idsOf('job_roles', 'job_role_id'),
        candidate: await idsOf('candidates', 'candidate_id'),
      };
      const before = await everyTable(demo.db);

      await ok(caller.post('/api/leads/bulk-delete', { ids: ids.lead }));
      for (const id of ids.role) await ok(caller.delete(`${PATHS.role}/${id}`));
      await ok(caller.post(`${PATHS.candidate}/bulk-delete`, { ids: ids.candidate }));
      const during = await everyTable(demo.db);
      for (const table of ['leads', 'job_roles', 'resumes', 'applications', 'bookings', 'matches'])
        expect([table, during[table].length < before[table].length]).toEqual([table, true]);

      await takeBackup(first.url, join(folder, 'one.backup'), { takenAt: demo.clock.now() });
      await demo.app.close();
      await restoreBackup(second.url, join(folder, 'one.backup'));
      demo = await startApp(second.url);
      ({ caller } = await demo.addStaff('Other', 'Admin'));
      for (const kind of ['role', 'candidate', 'lead'])
        expect(
          await ok(caller.post(`${PATHS[kind]}/bulk-restore`, { ids: ids[kind] })),
        ).toMatchObject({
          count: ids[kind].length,
        });

      await demo.db.query(`DELETE FROM activity WHERE event ~ '\\.(deleted|restored)$'`);
      const after = await everyTable(demo.db);
      const grows = /^(sessions|staff|familiar_places|sign_in_counts|alert_occasions|migrations)$/;
      for (const table of Object.keys(before).filter((name) => !grows.test(name)))
        expect([table, after[table]]).toEqual([table, before[table]]);
    } finally {
      await demo.app.close();
      await first.drop();
      await second.drop();
      rmSync(folder, { recursive: true });
    }
  }, 120_000);

  test('happens once however it is raced, with the conversation and proposal', async () => {
    const lead = await enquire();
    await write(agency.staff, 'lead', lead);
    await agency.deliverMail();
    await ok(agency.staff.post(`/api/leads/${lead.id}/convert-to-client`, {}));
    const client = { id: (await read('lead', lead)).body.clientCompanyId };
    const proposal = await addProposal(agency, { clientCompanyId: client.id });
    await agency.db.query('UPDATE proposals SET lead_id = $1 WHERE id = $2', [
      lead.id,
      proposal.id,
    ]);
    const [before, messages] = [
      await read('lead', lead),
      await messagesOf(agency, { leadId: lead.id }),
    ];
    expect(messages).not.toEqual([]);

    await remove('lead', lead);
    expect((await read('lead', lead)).status).toBe(404);
    expect((await agency.staff.get(`/api/leads/${lead.id}/personal-data`)).status).toBe(404);
    expect(await leadsOf(agency, lead.email)).toEqual([]);
    const entry = await entryOf('lead', lead);
    expect(entry).toMatchObject({
      name: lead.fullName,
      email: lead.email,
      company: 'Sunward Solar',
    });
    expect(Date.parse(entry.expiresAt) - Date.parse(entry.createdAt)).toBe(30 * DAY);

    const answers = await atOnce(4, () => ok(askToRestore('lead', lead)));
    expect(answers.map(({ count }) => count).sort()).toEqual([0, 0, 0, 1]);
    expect((await read('lead', lead)).body).toEqual(before.body);
    expect(await messagesOf(agency, { leadId: lead.id })).toEqual(messages);
    expect(await agency.db.query('SELECT id FROM proposals WHERE lead_id = $1', [lead.id])).toEqual(
      [{ id: proposal.id }],
    );
    expect(await historyOf(agency, { leadId: lead.id, event: 'lead.restored' })).toHaveLength(1);
    expect(await entryOf('lead', lead)).toBeUndefined();
    expect((await askToRestore('lead', { id: 999_999 })).status).toBe(404);
  });

  test('sets nothing off, and says what has changed', async () => {
    const kim = await agency.addStaff('Kim', 'Lee', 'recruiter');
    const lead = await enquire();
    const sequence = await created(
      agency.staff.post('/api/admin/sequences', {
        name: 'Keep in touch',
        audience: 'lead',
        isActive: true,
        steps: [{ kind: 'follow_up', waitDays: 3, description: 'Call again' }],
      }),
    );
    const startsAt = inDays(agency, 5);
    const book = ({ id }) =>
      created(agency.staff.post('/api/admin/bookings', { leadId: id, kind: 'hiring', startsAt }));
    const call = await book(lead);
    await agency.db.query(
      `INSERT INTO enrolments (created_at, sequence_id, lead_id, cause, waiting_since, next_step_at)
       VALUES (now(), $1, $2, 'by_hand', now(), now())`,
      [sequence.id, lead.id],
    );
    await agency.db.query(
      'UPDATE leads SET assigned_to = $1, awaiting_reply_since = created_at WHERE id = $2',
      [kim.id, lead.id],
    );
    await agency.db.query(
      `WITH hook AS (
         INSERT INTO webhooks (created_at, updated_at, url, events, secret, is_active, created_by)
         VALUES (now(), now(), 'https://hooks.invalid', '{}', '', false, $1) RETURNING id)
       INSERT INTO webhook_deliveries (created_at, webhook_id, message_id, type, data, status, lead_id)
       SELECT now(), id, 'one', 'lead.created', '{}', 'pending', $2 FROM hook`,
      [kim.id, lead.id],
    );
    await remove('lead', lead);
    await ok(agency.staff.put(`/api/admin/staff/${kim.id}`, { isActive: false }));
    await book(await addLead(agency, { phone: '0491 570 159' }));
    await agency.wait(4 * DAY);
    await agency.deliverMail();
    const mailed = agency.mailbox.to(lead.email).length;

    expect(await restore('lead', lead)).toEqual([
      'It is now unassigned, as the owner has left or can no longer open it.',
      '1 call stays cancelled.',
      expect.stringMatching(/^\d emails? that had not left will not be sent\.$/),
      '1 sequence has been stopped.',
    ]);
    await agency.app.get(DueAlertsTask).run();
    await agency.deliverMail();
    expect(agency.mailbox.to(lead.email)).toHaveLength(mailed);
    expect(await agency.staff.list('/api/alerts', { leadId: lead.id, isDismissed: false })).toEqual(
      [],
    );
    expect((await read('lead', lead)).body.assignedTo).toBeNull();
    expect(await agency.db.query('SELECT status FROM webhook_deliveries')).toEqual([
      { status: 'failed' },
    ]);
    expect(
      (await agency.staff.get(`/api/admin/bookings/${call.id}`)).body.cancelledAt,
    ).not.toBeNull();
    expect(
      await agency.staff.list('/api/admin/sequences/enrolments', { leadId: lead.id }),
    ).toMatchObject([{ endReason: 'record_deleted' }]);
  });

  test('a role leaves its advert off, its interviews cancelled and its turn-downs owed', async () => {
    const { role, match } = await addSearch(agency);
    const { body: advert } = await agency.staff.put(`${PATHS.role}/${role.id}/advert`, {
      advert: 'Sell solar.',
    });
    const rejected = await addApplicant(advert);
    const [application] = await applicationsOf({ candidateId: rejected.id });
    await ok(
      agency.staff.post('/api/admin/applications/bulk-reject', {
        ids: [application.id],
        reason: 'No',
      }),
    );
    await created(
      agency.staff.post('/api/admin/interviews', {
        matchId: match.id,
        startsAt: inDays(agency, 2),
      }),
    );
    await agency.db.query(
      `INSERT INTO offers (created_at, updated_at, match_id, salary, start_date) VALUES (now(), now(), $1, 80000, '2040-01-01')`,
      [match.id],
    );
    await agency.deliverMail();
    await remove('role', role);
    expect(await restore('role', role)).toEqual([
      'The advert is off the site until published again.',
      '1 interview stays cancelled.',
      '1 offer stays withdrawn.',
      '1 turn-down will not be sent, and is owed again.',
      '1 shortlist place is back in the client’s portal.',
    ]);
    expect((await agency.stranger.get(`/api/jobs/${advert.slug}`)).status).toBe(404);
    expect(await applicationsOf({ candidateId: rejected.id })).toMatchObject([
      { answerStatus: 'owed' },
    ]);
  });

  test('asks before merging with a newer lead that has the address', async () => {
    const lead = await enquire({ phone: '0491 570 110' });
    await agency.db.query(
      `UPDATE leads SET status = 'closed', consented_at = now() WHERE id = $1`,
      [lead.id],
    );
    await remove('lead', lead);
    const newer = await enquire({ email: lead.email, fullName: 'Joanne Citizen' });
    expect(newer.id).not.toBe(lead.id);
    expect((await entryOf('lead', lead)).addressHolder).toEqual({
      id: newer.id,
      fullName: 'Joanne Citizen',
    });
    expect(await askToRestore('lead', lead)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('Joanne Citizen') },
    });
    expect(
      await ok(agency.staff.post('/api/leads/bulk-restore', { ids: [lead.id] })),
    ).toMatchObject({ count: 0, blocked: 1 });

    expect(await restore('lead', lead, { merge: true })).toEqual([
      expect.stringContaining('merged'),
    ]);
    expect(await leadsOf(agency, lead.email)).toMatchObject([
      {
        id: lead.id,
        email: lead.email,
        phone: lead.phone,
        status: 'new',
        hasConsentedToMarketing: true,
      },
    ]);
    expect(await historyOf(agency, { leadId: lead.id, kind: 'submission' })).toHaveLength(2);
  });

  test('a candidate who has applied again ends with one place in the role', async () => {
    const role = await addAdvert(agency);
    const sam = await addApplicant(role);
    await remove('candidate', sam);
    await addApplicant(role, { email: sam.email });
    await restore('candidate', sam, { merge: true });
    const sql = 'SELECT candidate_id AS id FROM applications WHERE job_role_id = $1 AND is_current';
    expect(await agency.db.query(sql, [role.id])).toEqual([{ id: sam.id }]);
  });

  test.each([
    ['role', 'candidate', 'role', 'candidate'],
    ['role', 'candidate', 'candidate', 'role'],
    ['candidate', 'role', 'role', 'candidate'],
    ['candidate', 'role', 'candidate', 'role'],
  ])(
    'an application survives deleting its %s and %s, then restoring the %s and %s',
    async (...order) => {
      const role = await addAdvert(agency);
      const records = { role, candidate: await addApplicant(role) };
      const [{ id, resumeId }] = await applicationsOf({ jobRoleId: role.id });
      for (const kind of order.slice(0, 2)) await remove(kind, records[kind]);
      const notes = await restore(order[2], records[order[2]]);
      expect(notes.some((one) => one.startsWith('1 application is waiting'))).toBe(
        order[0] === order[2],
      );
      expect(await applicationsOf({ id: [id] })).toEqual([]);
      await restore(order[3], records[order[3]]);
      expect(await applicationsOf({ jobRoleId: role.id })).toMatchObject([{ id, resumeId }]);
    },
  );

  test('follows a merge of the other side, and a merge’s loser is not kept', async () => {
    const role = await addAdvert(agency);
    const [kept, other] = [await addApplicant(role), await addApplicant(role)];
    const client = await addClient(agency);
    await remove('role', role);
    await ok(agency.staff.post(`${PATHS.candidate}/${kept.id}/merge`, { otherId: other.id }));
    await ok(
      agency.staff.post(`/api/admin/client-companies/${client.id}/merge`, {
        otherId: role.clientCompanyId,
      }),
    );
    expect((await askToRestore('candidate', other)).status).toBe(404);
    await restore('role', role);
    expect((await read('role', role)).body.clientCompanyId).toBe(client.id);
    const sql =
      'SELECT candidate_id AS id, is_current FROM applications WHERE job_role_id = $1 ORDER BY 2';
    expect(await agency.db.query(sql, [role.id])).toEqual([
      { id: kept.id, is_current: false },
      { id: kept.id, is_current: true },
    ]);
  });

  test('after a client is deleted, its roles have gone and its people come back without it', async () => {
    const lead = await enquire();
    await ok(agency.staff.post(`/api/leads/${lead.id}/convert-to-client`, {}));
    const client = { id: (await read('lead', lead)).body.clientCompanyId };
    const binned = await addRole(agency, { clientCompanyId: client.id });
    const live = await addAdvert(agency, { clientCompanyId: client.id });
    const sam = await addApplicant(live);
    await remove('lead', lead);
    await remove('role', binned);
    await remove('candidate', sam);
    await ok(agency.staff.delete(`/api/admin/client-companies/${client.id}`));

    for (const role of [binned, live]) expect((await askToRestore('role', role)).status).toBe(404);
    expect(await restore('candidate', sam)).toEqual([
      expect.stringMatching(/^1 application did not/),
    ]);
    expect(await restore('lead', lead)).toEqual([
      expect.stringMatching(/^Its client has been deleted/),
    ]);
    expect((await read('lead', lead)).body).toMatchObject({ status: 'new', clientCompanyId: null });
  });

  test.each(['restored later', 'deleted for good'])(
    'an email about two leads comes back with either, when the other is %s',
    async (fate) => {
      const [ana, ben] = [await addLead(agency), await addLead(agency)];
      const { id } = await write(agency.staff, 'lead', ana);
      await agency.deliverMail();
      await agency.db.query(
        'INSERT INTO message_links (created_at, message_id, is_by_address, lead_id) VALUES (now(), $1, true, $2)',
        [id, ben.id],
      );
      await remove('lead', ben);
      await remove('lead', ana);
      if (fate === 'deleted for good')
        await ok(
          agency.staff.post(`${BIN}/bulk-delete`, { ids: [(await entryOf('lead', ana)).id] }),
        );
      await restore('lead', ben);
      expect(await messagesOf(agency, { leadId: ben.id })).toMatchObject([{ id }]);
      await askToRestore('lead', ana);
      expect(await messagesOf(agency, { leadId: ana.id })).toHaveLength(
        fate === 'restored later' ? 1 : 0,
      );
    },
  );

  test('suits columns and tables that a migration has since added or dropped', async () => {
    const lead = await addLead(agency);
    await agency.db.query(`ALTER TABLE leads ADD older text DEFAULT 'old'`);
    await remove('lead', lead);
    await agency.db.query(`ALTER TABLE leads DROP older, ADD newer integer NOT NULL DEFAULT 7`);
    await agency.db.query(
      `INSERT INTO deleted_rows (entry_id, table_name, row_key, data) VALUES ($1, 'dropped', '1', '{}')`,
      [(await entryOf('lead', lead)).id],
    );
    await restore('lead', lead);
    expect(await agency.db.query('SELECT newer FROM leads WHERE id = $1', [lead.id])).toEqual([
      { newer: 7 },
    ]);
    await agency.db.query('ALTER TABLE leads DROP newer');
  });

  test('every foreign key is of the kind that the bin can follow', async () => {
    expect(
      await agency.db.query(`
        SELECT conname FROM pg_constraint key WHERE contype = 'f' AND connamespace = 'public'::regnamespace
          AND confdeltype IN ('c', 'n', 'd') AND (confdeltype = 'd' OR cardinality(conkey) > 1
            OR confkey <> (SELECT conkey FROM pg_constraint WHERE conrelid = key.confrelid AND contype = 'p'))`),
    ).toEqual([]);
  });
});

describe('many at once', () => {
  test('are one line, in which one can still be found, and come back together', async () => {
    const rows = await agency.db.query(`
      INSERT INTO leads (created_at, updated_at, full_name, email, lead_source)
      SELECT now(), now(), 'Spam ' || n, 'wave' || n || '@example.net', 'Form' FROM generate_series(1, 520) n RETURNING id`);
    const real = await addLead(agency, { fullName: 'Zoë Genuine' });
    const ids = [...rows, real].map(({ id }) => id);
    expect(await ok(agency.staff.post('/api/leads/bulk-delete', { ids }))).toEqual({ count: 521 });

    const unfolded = await agency.staff.list(BIN, { isInBulk: false });
    expect(
      unfolded.filter(({ kind, recordId }) => kind === 'lead' && ids.includes(recordId)),
    ).toEqual([]);
    const [found] = await agency.staff.list(BIN, { q: 'zoe genuine' });
    expect(await ok(agency.staff.post(`${BIN}/bulk-restore`, { ids: [found.id] }))).toMatchObject({
      count: 1,
    });
    const [{ batchId, count }] = await ok(agency.staff.get(`${BIN}/batches`));
    expect(count).toBe(520);
    await addLead(agency, { email: 'wave7@example.net' });
    expect(await ok(agency.staff.post(`${BIN}/bulk-restore`, { batchId }))).toMatchObject({
      count: 519,
      blocked: 1,
    });
    expect((await agency.staff.post(`${BIN}/bulk-delete`, {})).status).toBe(400);
    expect(await ok(agency.staff.post(`${BIN}/bulk-delete`, { batchId }))).toEqual({ count: 1 });
    await agency.db.query('DELETE FROM leads WHERE id = ANY($1)', [ids]);
  }, 60_000);
});

describe('a privacy request', () => {
  test('reaches a person who is only in the bin, and their place in a deleted role', async () => {
    const role = await addAdvert(agency);
    const details = {
      fullName: 'Perpetua Vane',
      email: 'perpetua@example.com',
      phone: '0491 579 455',
    };
    const [pia, bystander] = [await addApplicant(role, details), await addApplicant(role)];
    const lead = await enquire({ ...details, message: 'A lead as well' });
    await write(agency.staff, 'candidate', pia, { subject: 'About Perpetua' });
    const colleague = await addLead(agency);
    await note('lead', colleague, 'Ring Perpetua Vane on 0491 579 455');
    await remove('role', role);
    for (const [kind, record] of [
      ['candidate', pia],
      ['lead', lead],
      ['lead', colleague],
    ])
      await remove(kind, record);

    const [entry] = await agency.staff.list(BIN, { kind: 'candidate', q: '0491579455' });
    const path = `${BIN}/${entry.id}/personal-data`;
    expect(await ok(agency.staff.get(`${path}/summary`))).toMatchObject({
      leads: 1,
      candidates: 1,
      applications: 1,
      resumes: 1,
    });
    const download = await ok(agency.staff.get(path));
    expect(download).toMatchObject({
      candidates: [{ id: pia.id }],
      leads: [{ id: lead.id }],
      applications: [{ jobRoleId: role.id }],
    });
    expect(Buffer.from(download.resumes[0].base64, 'base64').toString()).toContain(
      'The resume of Perpetua',
    );
    expect(JSON.stringify(download.mentions)).toContain('Ring Perpetua Vane');
    const { nameMentions } = await ok(agency.staff.get(`${path}/review`));
    expect(nameMentions.map(({ key }) => key)).toContain(`lead:${colleague.id}`);

    await ok(
      agency.staff.send('DELETE', path, { eraseNameIn: nameMentions.map(({ key }) => key) }),
    );
    expect((await everything()).match(/.{200}(perpetua|579\D?455).{60}/gi)).toBeNull();
    expect((await askToRestore('candidate', pia)).status).toBe(404);
    expect((await askToRestore('lead', lead)).status).toBe(404);
    expect(await restore('role', role)).toContainEqual(
      expect.stringMatching(/^1 application did not/),
    );
    expect(await applicationsOf({ jobRoleId: role.id })).toMatchObject([
      { candidateId: bystander.id },
    ]);
    await restore('lead', colleague);
    expect((await read('lead', colleague)).body.notes).toBe('Ring [erased] on [erased]');
  });

  test('about a live record takes their deleted one too, and puts nothing in the bin', async () => {
    const details = {
      fullName: 'Ottoline Frew',
      email: 'ottoline@example.com',
      phone: '0491 578 957',
    };
    await remove('lead', await enquire(details));
    const lead = await enquire(details);
    expect(await ok(agency.staff.delete(`/api/leads/${lead.id}/personal-data`))).toMatchObject({
      leads: 2,
    });
    expect((await everything()).match(/.{200}ottoline.{60}/gi)).toBeNull();
  });
});

test('old identity documents leave the bin, and everything does after 30 days', async () => {
  const png = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  const scanOf = (kind) => Buffer.concat([png, Buffer.from(kind)]);
  const [sam, rae] = [
    await addCandidate(agency, { email: newEmail() }),
    await addCandidate(agency),
  ];
  for (const kind of ['identity', 'licence'])
    await created(
      agency.staff.post(
        `${PATHS.candidate}/${sam.id}/documents`,
        fileForm(scanOf(kind), 'scan.png', { kind }),
      ),
    );
  await ok(agency.staff.put('/api/admin/settings/documents', { identityDocumentDays: 7 }));
  for (const one of [sam, rae]) await remove('candidate', one);

  await agency.wait(29 * DAY);
  await agency.app.get(EmptyingTask).run();
  expect(await restore('candidate', sam)).toEqual([
    expect.stringMatching(/^1 identity document was removed/),
  ]);
  expect(await agency.db.query('SELECT kind, bytes FROM candidate_documents')).toEqual([
    { kind: 'licence', bytes: scanOf('licence') },
  ]);

  await agency.wait(DAY);
  expect((await askToRestore('candidate', rae)).status).toBe(404);
  await agency.app.get(EmptyingTask).run();
  const {
    deleted_records: records,
    deleted_rows: rows,
    deleted_links: links,
  } = await everyTable(agency.db);
  expect([records, rows, links]).toEqual([[], [], []]);
});
