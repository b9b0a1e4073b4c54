import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { DeadlinesTask } from '../../../src/modules/proposals/deadlines.task.js';
import { calendarDate, DAY } from '../../../src/shared/dates.js';
import { useAgency } from '../../support/agency.js';
import { addSignedRole, place } from '../../support/billing.js';
import {
  addClient,
  addLead,
  addProposal,
  created,
  enquiry,
  historyOf,
  leadsOf,
  newEmail,
} from '../../support/records.js';

const agency = useAgency();
const write = async (fields) =>
  (await created(agency.staff.post('/api/proposals', { status: 'sent', ...fields }))).proposal;
const read = async ({ id }) => (await agency.staff.get(`/api/proposals/${id}`)).body;
const readLead = async ({ id }) => (await agency.staff.get(`/api/leads/${id}`)).body;
const clientsAt = (email) => agency.staff.list('/api/admin/client-companies', { q: email });
const convert = async ({ id }) =>
  (await agency.staff.post(`/api/leads/${id}/convert-to-client`)).body;

async function send({ id }, to) {
  await agency.staff.post(`/api/admin/proposals/${id}/send-email`, { to });
  await agency.deliverMail();
}

async function sign(proposal) {
  const path = `/api/proposals/${proposal.token}/sign`;
  expect((await agency.stranger.post(path, { signerName: 'Ann Lee' })).status).toBe(200);
  await agency.sealDue();
  await agency.deliverMail();
  return read(proposal);
}

const agreementsTo = (email) => agency.mailbox.to(email).filter((one) => one.attachments.length);

describe('sent again to someone else', () => {
  test.each([true, false])('the contact stays the client (named in it: %s)', async (isNamed) => {
    const [ann, accountant, lawyer] = [newEmail(), newEmail(), newEmail()];
    const proposal = await write({
      clientName: 'Lee Roofing',
      contactPerson: 'Ann Lee',
      contactEmail: isNamed ? ann : null,
    });
    for (const to of [ann, lawyer, accountant]) await send(proposal, to);
    const { clientCompanyId } = await sign(proposal);

    expect(await clientsAt(ann)).toMatchObject([{ id: clientCompanyId, email: ann }]);
    expect(agreementsTo(ann)).toMatchObject([{ subject: expect.stringMatching(/^Your signed/) }]);
    for (const other of [accountant, lawyer]) {
      expect(agreementsTo(other)).toMatchObject([{ subject: expect.stringMatching(/^A copy/) }]);
      for (const { text } of agency.mailbox.to(other)) expect(text).not.toContain('Hi Ann');
    }
  });

  test('an address whose email staff discarded gets no copy', async () => {
    const [proposal, wrong] = [await addProposal(agency), newEmail()];
    await send(proposal);
    await agency.staff.post(`/api/admin/proposals/${proposal.id}/send-email`, { to: wrong });
    await agency.staff.delete(`/api/admin/outbox/${(await read(proposal)).mail.id}`);
    await sign(proposal);
    expect(agreementsTo(proposal.contactEmail)).toHaveLength(1);
    expect(agency.mailbox.to(wrong)).toEqual([]);
  });

  test('the contact is still the one who is reminded', async () => {
    const [proposal, accountant] = [await addProposal(agency), newEmail()];
    await send(proposal);
    await send(proposal, accountant);
    await agency.wait(4 * DAY);
    await agency.app.get(DeadlinesTask).run();
    await agency.deliverMail();
    expect(agency.mailbox.to(proposal.contactEmail)).toHaveLength(2);
    expect(agency.mailbox.to(accountant)).toHaveLength(1);
    expect((await read(proposal)).remindersGoTo).toBe(proposal.contactEmail);
  });

  test('an address that staff corrected gets nothing more', async () => {
    const [wrong, right] = [newEmail(), newEmail()];
    const proposal = await write({ clientName: 'Lee Tiling', contactEmail: wrong });
    await send(proposal);
    await send(proposal, newEmail());
    await agency.staff.patch(`/api/proposals/${proposal.id}`, { contactEmail: right });
    expect((await read(proposal)).nextReminderAt).toBeNull();
    await sign(proposal);
    expect([agreementsTo(wrong).length, agreementsTo(right).length]).toEqual([0, 1]);
  });
});

describe('a lead', () => {
  test('is written a proposal without becoming a client, and is converted when it is signed', async () => {
    const form = enquiry({ companyName: 'Lee Solar' });
    await agency.stranger.post('/api/contact', form);
    const [lead] = await leadsOf(agency, form.email);
    const mia = await agency.addStaff('Mia', 'Tran');
    await agency.staff.put(`/api/leads/${lead.id}`, { assignedTo: mia.id });
    const proposal = await write({ leadId: lead.id, clientName: 'Lee Solar Pty Ltd' });
    await send(proposal);

    expect(proposal).toMatchObject({ contactEmail: form.email, clientCompanyId: null });
    expect(await clientsAt(form.email)).toEqual([]);
    expect(await readLead(lead)).toMatchObject({ status: 'contacted', awaitingReplySince: null });
    expect(await agency.staff.list('/api/proposals', { leadId: lead.id })).toHaveLength(1);
    expect(await historyOf(agency, { leadId: lead.id, q: 'Wrote a proposal' })).toHaveLength(1);

    const { clientCompanyId } = await sign(proposal);
    expect(await readLead(lead)).toMatchObject({ status: 'client', clientCompanyId });
    expect(await clientsAt(form.email)).toMatchObject([
      { companyName: 'Lee Solar Pty Ltd', phone: form.phone, assignedTo: mia.id, activeRoles: 1 },
    ]);
  });

  test('that was converted meanwhile keeps its client, which lists the proposal', async () => {
    const lead = await addLead(agency, { companyName: 'Lee Paving' });
    const proposal = await write({ leadId: lead.id, clientName: 'Another Name' });
    await convert(lead);
    const { clientCompanyId } = await readLead(lead);
    expect(await agency.staff.list('/api/proposals', { clientCompanyId })).toHaveLength(1);
    expect(await historyOf(agency, { clientCompanyId, q: 'Wrote a proposal' })).toHaveLength(1);
    const goWithIt = { clientCompanyId, hasClient: true };
    expect(await agency.staff.list('/api/proposals', goWithIt)).toEqual([]);
    expect(await sign(proposal)).toMatchObject({ clientCompanyId });
  });

  test('must exist, and must not be another client’s', async () => {
    const lead = await addLead(agency);
    await convert(lead);
    const clientCompanyId = (await addClient(agency)).id;
    for (const body of [{ leadId: 999_999 }, { leadId: lead.id, clientCompanyId }]) {
      expect((await agency.staff.post('/api/proposals', body)).body.errors).toHaveProperty(
        'leadId',
      );
    }
  });

  test('whose address signs a proposal with no client is joined to the one new client', async () => {
    const lead = await addLead(agency);
    const proposal = await write({ clientName: 'Lee Fencing', contactEmail: lead.email });
    const { clientCompanyId } = await sign(proposal);
    expect(await readLead(lead)).toMatchObject({ status: 'client', clientCompanyId });
    await convert(lead);
    expect(await clientsAt(lead.email)).toHaveLength(1);
  });

  test.each([
    ['Lee Pools', 'Lee Pools Pty Ltd', 1],
    [null, 'Lee Pools', 1],
    ['Lee Pools', 'Southern Bakery', 2],
  ])('converted as %s, then signing for %s, has %d client(s)', async (companyName, name, count) => {
    const lead = await addLead(agency, { companyName });
    await convert(lead);
    await sign(await write({ clientName: name, contactEmail: lead.email }));
    expect(await clientsAt(lead.email)).toHaveLength(count);
  });
});

test('a contact whom staff added signs for their client, and makes no second one', async () => {
  const [{ id, companyName }, email] = [await addClient(agency), newEmail()];
  await agency.staff.post(`/api/admin/client-companies/${id}/contacts`, {
    email,
    fullName: 'Al Ng',
  });
  const signed = await sign(await write({ clientName: companyName, contactEmail: email }));
  expect(signed.clientCompanyId).toBe(id);
});

test('signing for a role that is already filled adds a place to it', async () => {
  const role = await addSignedRole(agency);
  await place(agency, role, calendarDate(agency.clock.in(7 * DAY), 'Australia/Melbourne'));
  await sign(await write({ jobRoleId: role.id }));
  const { body } = await agency.staff.get(`/api/admin/job-roles/${role.id}`);
  expect(body).toMatchObject({ status: 'active', places: 2 });
});

describe('while its client is locked for a merge', () => {
  const actions = {
    signing: ({ token }) =>
      agency.stranger.post(`/api/proposals/${token}/sign`, { signerName: 'A' }),
    declining: ({ token }) =>
      agency.stranger.post(`/api/proposals/${token}/decline`, { reason: 'No' }),
    sending: ({ id }) => agency.staff.post(`/api/admin/proposals/${id}/send-email`),
    editing: ({ id }) => agency.staff.patch(`/api/proposals/${id}`, { investmentAmount: 3000 }),
    sealing: ({ token }) => agency.stranger.get(`/api/proposals/${token}/pdf`),
  };

  test.each(Object.keys(actions))('%s waits without holding the proposal', async (action) => {
    const [proposal, kept] = [await addProposal(agency), await addClient(agency)];
    if (action === 'sealing') await actions.signing(proposal);
    const merge = new pg.Client(agency.database.url);
    await merge.connect();
    try {
      await merge.query('BEGIN');
      const gone = [proposal.clientCompanyId];
      await merge.query('SELECT FROM client_companies WHERE id = $1 FOR UPDATE', gone);
      let isDone = false;
      const answer = actions[action](proposal).finally(() => (isDone = true));
      const waiting = `SELECT FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event_type = 'Lock'`;
      while (!isDone && (await agency.db.query(waiting)).length === 0) await sleep(10);
      expect(isDone).toBe(false);

      await merge.query('SELECT FROM proposals WHERE id = $1 FOR UPDATE NOWAIT', [proposal.id]);
      for (const table of ['proposals', 'job_roles']) {
        await merge.query(
          `UPDATE ${table} SET client_company_id = $2 WHERE client_company_id = $1`,
          [...gone, kept.id],
        );
      }
      await merge.query('DELETE FROM client_companies WHERE id = $1', gone);
      await merge.query('COMMIT');
      expect((await answer).status).toBe(200);
      expect((await read(proposal)).clientCompanyId).toBe(kept.id);
    } finally {
      await merge.end();
    }
  });
});
