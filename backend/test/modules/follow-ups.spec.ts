import fc from 'fast-check';
import { DataSource } from 'typeorm';
import { SYSTEM } from '../../src/core/access/actor.js';
import { FollowUpsService } from '../../src/modules/follow-ups/follow-ups.service.js';
import { MIGRATIONS } from '../../src/platform/database/migrations/index.js';
import { inTransaction } from '../../src/platform/database/transaction.js';
import { DueAlertsTask } from '../../src/views/today/due-alerts.task.js';
import { createDatabase, startApp, useAgency } from '../support/agency.js';
import { addUnsignedRole, invoicesFor, place, setUpBilling } from '../support/billing.js';
import {
  addCandidate,
  addClient,
  addLead,
  addProposal,
  atOnce,
  created,
  enquiry,
  historyOf,
  leadsOf,
} from '../support/records.js';

const agency = useAgency();
const PATH = '/api/admin/follow-ups';
const LATER = '2099-03-02';

const set = (type, { id }, fields = {}) =>
  created(agency.staff.post(PATH, { about: { type, id }, dueOn: LATER, ...fields }));
const change = ({ id }, body) => agency.staff.put(`${PATH}/${id}`, body);
const openOn = (filter) =>
  agency.staff.list(PATH, { ...filter, isDone: false }, { sort: ['dueOn', 'ASC'] });
const reread = async ({ id }) => (await agency.staff.get(`/api/leads/${id}`)).body;
const summaries = async (filter) => (await historyOf(agency, filter)).map(({ summary }) => summary);

async function goTo(melbourneTime) {
  agency.clock.set(new Date(`${melbourneTime}+11:00`));
  await agency.wait(0);
  await atOnce(2, () => agency.app.get(DueAlertsTask).run());
}

describe('follow-ups', () => {
  test('each alerts once at its own time, and its alert closes when it is done, moved or deleted', async () => {
    await goTo('2027-03-01T08:00');
    const lead = await addLead(agency, { fullName: 'Ida Due' });
    const on = (description, dueTime) =>
      set('lead', lead, { description, dueOn: '2027-03-01', dueTime });
    const [first, second, third] = [await on('A'), await on('B', '14:30'), await on('C', '14:30')];
    const alerts = async () =>
      (await agency.staff.list('/api/alerts', { leadId: lead.id, isDismissed: false }))
        .map(({ message }) => message.replace('Follow up with Ida Due: ', ''))
        .sort();

    await goTo('2027-03-01T14:29');
    expect(await alerts()).toEqual(['A']);
    await goTo('2027-03-01T14:30');
    expect(await alerts()).toEqual(['A', 'B', 'C']);
    await atOnce(2, () => change(first, { isDone: true }));
    await change(second, { dueTime: '16:00' });
    expect(await alerts()).toEqual(['C']);
    await agency.staff.delete(`${PATH}/${third.id}`);
    await change(first, { isDone: false });
    await goTo('2027-03-01T16:00');
    expect(await alerts()).toEqual(['B']);
    expect((await summaries({ leadId: lead.id, kind: 'follow_up' })).slice(3)).toEqual([
      'Finished the follow-up',
      'Set a follow-up on 1 Mar 2027 at 4:00 pm',
      'Deleted the follow-up for 1 Mar 2027 at 2:30 pm',
      'Reopened the follow-up for 1 Mar 2027',
    ]);
  });

  test('any record takes one, which only those who may open the record can reach', async () => {
    await setUpBilling(agency);
    const role = await addUnsignedRole(agency);
    const placement = await place(agency, role, '2027-02-26', { feeCents: 3500_00 });
    const records = {
      lead: await addLead(agency),
      client: await addClient(agency),
      candidate: await addCandidate(agency),
      job_role: role,
      proposal: await addProposal(agency),
      invoice: (await invoicesFor(agency, placement))[0],
    };
    const all = [];
    for (const [type, record] of Object.entries(records))
      all.push(await set(type, record, { description: 'Chase', dueOn: '2027-03-01' }));
    await goTo('2027-03-01T16:01');
    const ben = await agency.addStaff('Ben', 'Walsh', 'bookkeeper');
    const rae = await agency.addStaff('Rae', 'Lin', 'recruiter');
    const seenBy = async ({ caller }) =>
      (await caller.list(PATH, { q: 'Chase' })).map(({ about }) => about.type).sort();

    expect(await seenBy(ben)).toEqual(['client', 'invoice']);
    expect(await seenBy(rae)).toEqual(['candidate', 'client', 'job_role', 'lead', 'proposal']);
    expect(
      (await ben.caller.list('/api/alerts', { q: 'Chase' })).map((one) => one.message).sort(),
    ).toEqual([
      'Follow up on INV-0001 for Sunward Solar: Chase',
      'Follow up with Sunward Solar: Chase',
    ]);
    const about = { type: 'lead', id: records.lead.id };
    const refused = [
      await ben.caller.get(`${PATH}/${all[0].id}`),
      await ben.caller.put(`${PATH}/${all[0].id}`, { isDone: true }),
      await rae.caller.delete(`${PATH}/${all[5].id}`),
      await ben.caller.post(PATH, { about, dueOn: LATER }),
      await ben.caller.post('/api/admin/calls', { about, outcome: 'spoke' }),
      await ben.caller.post('/api/admin/texts', { about, text: 'Hi' }),
      await change(all[0], { ownerId: ben.id }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([404, 404, 404, 403, 403, 403, 400]);
  });

  test.each([{ dueOn: null }, { dueOn: '2027-02-30' }, { dueTime: '24:00' }, { ownerId: 9_999 }])(
    '%j is refused',
    async (body) => {
      const answer = await change(await set('lead', await addLead(agency)), body);
      expect([answer.status, Object.keys(answer.body.errors)]).toEqual([400, Object.keys(body)]);
    },
  );

  test('a stale form can neither overwrite one, nor put its record’s old date back', async () => {
    const lead = await addLead(agency, { followUpOn: LATER });
    const [followUp] = await openOn({ leadId: lead.id });
    expect((await change(followUp, { ...followUp, dueOn: '2099-04-01' })).status).toBe(200);
    expect((await change(followUp, followUp)).status).toBe(409);
    expect((await agency.staff.put(`/api/leads/${lead.id}`, lead)).status).toBe(409);
    await agency.staff.put(`/api/leads/${lead.id}`, {
      ...(await reread(lead)),
      phone: '0491 570 110',
    });
    expect(await openOn({ leadId: lead.id })).toMatchObject([{ dueOn: '2099-04-01' }]);
  });

  test('a lead’s `followUpOn` is its next open one, whatever is done by either route', async () => {
    const date = fc.constantFrom('2099-01-01', '2099-01-02', '2099-01-03');
    const step = fc.tuple(
      fc.constantFrom('add', 'move', 'toggle', 'delete', 'put', 'null'),
      date,
      fc.nat(),
    );
    const holds = fc.asyncProperty(
      fc.array(step, { minLength: 5, maxLength: 8 }),
      async (steps) => {
        const lead = await addLead(agency);
        for (const [action, dueOn, pick] of steps) {
          const all = await agency.staff.list(PATH, { leadId: lead.id });
          const one = all[pick % all.length];
          if (action === 'put' || action === 'null')
            await agency.staff.put(`/api/leads/${lead.id}`, {
              followUpOn: action === 'put' ? dueOn : null,
            });
          else if (action === 'add' || !one)
            await set('lead', lead, { dueOn, ownerId: pick % 2 || null });
          else if (action === 'delete') await agency.staff.delete(`${PATH}/${one.id}`);
          else await change(one, action === 'move' ? { dueOn } : { isDone: !one.isDone });
          const [next] = await openOn({ leadId: lead.id });
          expect(await reread(lead)).toMatchObject(
            next ? { followUpOn: next.dueOn, followUpOwner: next.ownerId } : { followUpOn: null },
          );
        }
      },
    );
    await fc.assert(holds, { seed: 15, numRuns: 5 });
  });

  test('a merge keeps those of both, and a new client takes over the open ones', async () => {
    const [kept, other] = [await addLead(agency, { followUpOn: LATER }), await addLead(agency)];
    await set('lead', other, { dueOn: '2099-01-05', description: 'Sooner', ownerId: 1 });
    const merge = { otherId: other.id, take: ['followUpOn'] };
    expect((await agency.staff.post(`/api/leads/${kept.id}/merge`, merge)).status).toBe(200);
    const next = { followUpOn: '2099-01-05', followUpOwner: 1 };
    expect(await reread(kept)).toMatchObject(next);

    const { clientCompany } = (await agency.staff.post(`/api/leads/${kept.id}/convert-to-client`))
      .body;
    expect(clientCompany).toMatchObject(next);
    expect(await openOn({ clientCompanyId: clientCompany.id })).toHaveLength(2);
    expect(await reread(kept)).toMatchObject({ followUpOn: null, followUpOwner: null });
  });

  test('they are in a person’s download, and go with an erasure', async () => {
    const candidate = await addCandidate(agency, { fullName: 'Zed Quillfeather' });
    const { id } = await set('candidate', candidate, { description: 'Check references' });
    const lead = await addLead(agency);
    await set('lead', lead, { description: 'Introduce Zed Quillfeather' });
    const path = `/api/admin/candidates/${candidate.id}/personal-data`;
    const { body } = await agency.staff.get(path);
    expect(body.followUps).toMatchObject([{ description: 'Check references' }]);
    expect(body.mentions).toContainEqual(expect.objectContaining({ in: 'follow-up' }));
    await agency.staff.delete(path);
    expect((await agency.staff.get(`${PATH}/${id}`)).status).toBe(404);
  });

  test('another module’s instant is stored as the agency’s clocks read', async () => {
    const subject = { type: 'lead', id: (await addLead(agency)).id };
    const step = {
      subject,
      description: 'Ring',
      dueAt: new Date('2099-01-14T22:30Z'),
      ownerId: null,
    };
    await inTransaction(agency.db, (tx) => agency.app.get(FollowUpsService).add(tx, step, SYSTEM));
    expect(await openOn({ leadId: subject.id })).toMatchObject([
      { dueOn: '2099-01-15', dueTime: '09:30' },
    ]);
  });

  test('an upgrade brings the old ones in, and alerts only those that were not', async () => {
    const { url, drop } = await createDatabase();
    const before = MIGRATIONS.findIndex(({ name }) => name.startsWith('SeveralFollowUps'));
    const old = new DataSource({ type: 'postgres', url, migrations: MIGRATIONS.slice(0, before) });
    await (await old.initialize()).runMigrations();
    await old.query(`
      INSERT INTO leads (created_at, updated_at, full_name, email, lead_source, follow_up_on)
        VALUES (now(), now(), 'Told', 'told@example.com', 'Import', '2020-01-01');
      INSERT INTO client_companies (created_at, updated_at, company_name, contact_name, email, follow_up_on)
        VALUES (now(), now(), 'Untold', 'Jo', 'jo@example.com', '2020-01-02');
      INSERT INTO alert_occasions VALUES ('leads.follow_up_on 1 1577836800');
      INSERT INTO alerts (created_at, updated_at, lead_id, alert_type, message)
        VALUES (now(), now(), 1, 'follow_up_due', 'Follow up with Told')`);
    await old.destroy();

    const { app, signIn } = await startApp(url);
    try {
      await app.get(DueAlertsTask).run();
      const staff = await signIn();
      const open = async () =>
        (await staff.list('/api/alerts', { isDismissed: false })).map((one) => one.message).sort();
      expect(await open()).toEqual(['Follow up with Told', 'Follow up with Untold']);
      await staff.put(`${PATH}/1`, { isDone: true });
      expect(await open()).toEqual(['Follow up with Untold']);
    } finally {
      await app.close();
      await drop();
    }
  });
});

describe('a call', () => {
  const call = (type, { id }, body) =>
    agency.staff.post('/api/admin/calls', { about: { type, id }, outcome: 'spoke', ...body });

  async function enquire() {
    const form = enquiry();
    await agency.stranger.post('/api/contact', form);
    return (await leadsOf(agency, form.email))[0];
  }

  test.each([
    ['spoke', 'contacted', 'Called and spoke with them'],
    ['voicemail', 'contacted', 'Called and left a voicemail'],
    ['no_answer', 'new', 'Called, with no answer'],
    ['wrong_number', 'new', 'Called, but it was a wrong number'],
  ])('logged as %s stops the clock and leaves the lead %s', async (outcome, status, summary) => {
    const lead = await enquire();
    await created(call('lead', lead, { outcome }));
    const after = await reread(lead);
    expect(after).toMatchObject({ status, awaitingReplySince: null });
    expect(after.contactedAt === null).toBe(status === 'new');
    expect(await summaries({ leadId: lead.id, kind: 'call' })).toEqual([summary]);
  });

  test('sent three times at once is logged once, with one next step and one finished', async () => {
    const client = await addClient(agency);
    const prompt = await set('client', client);
    const nextStep = { description: 'Send terms', dueOn: '2099-05-01' };
    const body = { note: 'Two more reps', nextStep, finishedFollowUpId: prompt.id };
    const answers = await atOnce(3, () => created(call('client', client, body)));
    expect(answers.map(({ isRepeat }) => isRepeat).sort()).toEqual([false, true, true]);
    expect((await summaries({ clientCompanyId: client.id })).slice(2)).toEqual([
      'Called and spoke with them',
      'Finished the follow-up',
      'Set a follow-up on 1 May 2099',
    ]);
    expect((await agency.staff.get(`/api/admin/client-companies/${client.id}`)).body).toMatchObject(
      {
        lastNote: 'Two more reps',
        followUpOn: '2099-05-01',
      },
    );
  });

  test('stores nothing if its next step is refused, and finishes no other record’s follow-up', async () => {
    const [lead, candidate] = [await enquire(), await addCandidate(agency)];
    const { body } = await call('lead', lead, { nextStep: { dueOn: LATER, ownerId: 9_999 } });
    expect(Object.keys(body.errors)).toEqual(['nextStep.ownerId']);
    expect(await reread(lead)).toMatchObject({ awaitingReplySince: lead.awaitingReplySince });

    const { id } = await set('lead', lead);
    await created(call('candidate', candidate, { finishedFollowUpId: id }));
    expect(await openOn({ leadId: lead.id })).toHaveLength(1);
  });

  test('a text that staff say they sent answers a lead, once', async () => {
    const lead = await enquire();
    const body = { about: { type: 'lead', id: lead.id }, text: 'Free at 3?' };
    await atOnce(2, () => created(agency.staff.post('/api/admin/texts', body)));
    expect(await reread(lead)).toMatchObject({ status: 'contacted', awaitingReplySince: null });
    expect(await historyOf(agency, { leadId: lead.id, kind: 'call' })).toMatchObject([
      { summary: 'Logged a text message', body: 'Free at 3?' },
    ]);
  });
});
