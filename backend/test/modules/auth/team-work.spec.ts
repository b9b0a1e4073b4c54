/** New leads given out in turn, and work handed over when someone leaves or loses access. */
import { useAgency } from '../../support/agency.js';
import { callPathOf, goTo } from '../../support/billing.js';
import { CONVERSATIONS, write } from '../../support/conversations.js';
import { inDays } from '../../support/hiring.js';
import {
  addClient,
  addLead,
  addRole,
  atOnce,
  created,
  enquiry,
  historyOf,
  leadsOf,
  newEmail,
} from '../../support/records.js';

const agency = useAgency();
beforeAll(() => goTo(agency, '2027-03-01T00:00:00Z'));

let serial = 0;
const colleague = (level = 'recruiter') => agency.addStaff(`Kim${++serial}`, 'Lee', level);
const nameOf = async ({ id }) => (await read(`admin/staff/${id}`)).name;
const read = async (path) => (await agency.staff.get(`/api/${path}`)).body;
const change = ({ id }, body) => agency.staff.put(`/api/admin/staff/${id}`, body);
const alertedBy = async (q) =>
  (await agency.staff.list('/api/admin/outbox', { isAlert: true, q })).map((one) => one.recipient);

describe('turns', () => {
  const setTurns = (...takers) =>
    agency.staff.put('/api/admin/lead-turns', { staffIds: takers.map(({ id }) => id) });
  async function enquire(fields) {
    const form = enquiry(fields);
    const { body } = await agency.stranger.post('/api/contact', form);
    return { ...(await leadsOf(agency, form.email))[0], bookingUrl: body.bookingUrl };
  }
  afterEach(() => setTurns());

  test('are off until an admin picks people who may open leads', async () => {
    expect(await read('admin/lead-turns')).toEqual({ staffIds: [] });
    expect((await enquire()).assignedTo).toBeNull();
    const { body } = await setTurns(await colleague('bookkeeper'));
    expect(body.errors.staffIds).toMatch(/is a bookkeeper/);
  });

  test('share out enquiries evenly, however they race', async () => {
    const team = [await colleague(), await colleague(), await colleague()];
    await setTurns(...team);
    const leads = await atOnce(9, () => enquire());
    const shares = team.map(({ id }) => leads.filter(({ assignedTo }) => assignedTo === id).length);
    expect(shares).toEqual([3, 3, 3]);
  });

  test('alert only the new owner, who keeps the lead and takes its call', async () => {
    const [first, second] = [await colleague(), await colleague()];
    await setTurns(first, second);
    const lead = await enquire({ fullName: 'Tess Turner' });
    expect(await alertedBy('Tess Turner')).toEqual([first.email]);
    expect((await historyOf(agency, { leadId: lead.id })).map(({ summary }) => summary)).toContain(
      `Assigned to ${await nameOf(first)}, in turn`,
    );

    const path = callPathOf(lead.bookingUrl);
    const [startsAt] = (await agency.stranger.get(path)).body.slots.hiring;
    await agency.stranger.put(path, { kind: 'hiring', startsAt });
    expect(await agency.staff.list('/api/admin/bookings', { leadId: lead.id })).toMatchObject([
      { hostId: first.id },
    ]);

    expect((await enquire({ email: lead.email, message: 'Me again' })).assignedTo).toBe(first.id);
    expect(await read('admin/lead-turns')).toEqual({ staffIds: [second.id, first.id] });
  });

  test('skip whoever has left or lost access, and find their returning lead an owner', async () => {
    const [left, demoted, stays] = [await colleague(), await colleague(), await colleague()];
    await setTurns(left, demoted, stays);
    const { email } = await enquire();
    await change(left, { isActive: false });
    await change(demoted, { role: 'bookkeeper' });
    const leads = [await enquire(), await enquire(), await enquire({ email, message: 'Hello?' })];
    expect(leads.map(({ assignedTo }) => assignedTo)).toEqual([stays.id, stays.id, stays.id]);
  });

  test('give nothing to someone as their work is handed over', async () => {
    const [leaver, taker] = [await colleague(), await colleague()];
    await setTurns(leaver);
    await atOnce(7, (index) =>
      index === 3 ? change(leaver, { isActive: false, handOverTo: taker.id }) : enquire(),
    );
    expect(await agency.staff.list('/api/leads', { assignedTo: leaver.id })).toEqual([]);
  });
});

describe('a hand-over', () => {
  async function addWorker() {
    const member = await colleague();
    const assignedTo = member.id;
    const followUp = { followUpOn: '2027-03-02', followUpOwner: member.id };
    const lead = await addLead(agency, { assignedTo, phone: '0491 570 006', ...followUp });
    const closed = await addLead(agency, { assignedTo, status: 'closed' });
    const client = await addClient(agency, { assignedTo, ...followUp });
    const role = await addRole(agency, { clientCompanyId: client.id });
    const ended = await addRole(agency, { clientCompanyId: client.id, status: 'closed' });
    await write(member.caller, 'lead', lead);
    const call = { leadId: lead.id, kind: 'discovery', startsAt: inDays(agency, ++serial) };
    await created(member.caller.post('/api/admin/bookings', call));
    const draft = await created(
      member.caller.post('/api/admin/drafts', {
        about: { type: 'lead', id: lead.id },
        to: [newEmail()],
        subject: 'Our fee',
        html: '<p>As discussed.</p>',
      }),
    );
    await member.caller.post(`/api/admin/drafts/${draft.id}/send`, { sendAt: inDays(agency, 2) });
    const owners = async () => ({
      lead: (await read(`leads/${lead.id}`)).assignedTo,
      followUp: (await read(`leads/${lead.id}`)).followUpOwner,
      client: (await read(`admin/client-companies/${client.id}`)).assignedTo,
      role: (await read(`admin/job-roles/${role.id}`)).responsibleId,
      conversation: (await agency.staff.list(CONVERSATIONS, { leadId: lead.id }))[0].assignedTo,
    });
    return { ...member, lead, closed, client, ended, draft, owners };
  }
  const all = (id) => ({ lead: id, followUp: id, client: id, role: id, conversation: id });

  test('moves open work, keeps what is finished, and tells the taker once', async () => {
    const [leaver, taker] = [await addWorker(), await colleague()];
    expect(await read(`admin/staff/${leaver.id}/work`)).toEqual({
      leads: 1,
      clients: 1,
      roles: 1,
      followUps: 2,
      conversations: 1,
      sequences: 0,
      drafts: 1,
    });
    const answers = await atOnce(2, () =>
      change(leaver, { isActive: false, handOverTo: taker.id }),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);

    expect(await leaver.owners()).toEqual(all(taker.id));
    expect((await read(`leads/${leaver.closed.id}`)).assignedTo).toBe(leaver.id);
    expect((await read(`admin/job-roles/${leaver.ended.id}`)).assignedTo).toBe(leaver.id);
    expect(
      await agency.staff.list('/api/admin/bookings', { leadId: leaver.lead.id }),
    ).toMatchObject([{ hostId: taker.id }]);
    expect(await taker.caller.list('/api/admin/drafts', { writerId: taker.id })).toMatchObject([
      { id: leaver.draft.id, sendAt: null, problem: expect.stringContaining('had scheduled it') },
    ]);
    const [from, to] = [await nameOf(leaver), await nameOf(taker)];
    expect(await alertedBy(`handed the work of ${from}`)).toEqual([taker.email]);
    const history = await historyOf(agency, { leadId: leaver.lead.id });
    expect(
      history.filter(({ summary }) => summary === `Handed over from ${from} to ${to}`),
    ).toHaveLength(1);

    const { id, updatedAt } = leaver.lead;
    const stale = await agency.staff.put(`/api/leads/${id}`, { assignedTo: 1, updatedAt });
    expect(stale.status).toBe(409);
  });

  test('is refused whole if the taker cannot do the work', async () => {
    const leaver = await addWorker();
    for (const [handOverTo, reason] of [
      [(await colleague('bookkeeper')).id, /cannot open leads or roles/],
      [leaver.id, /another active staff member/],
      [9_999, /another active staff member/],
    ]) {
      const { body } = await change(leaver, { isActive: false, handOverTo });
      expect(body.errors.handOverTo).toMatch(reason);
    }
    expect((await read(`admin/staff/${leaver.id}`)).isActive).toBe(true);
    expect(await leaver.owners()).toEqual(all(leaver.id));
  });

  test('is left out unless it is asked for, and can follow later, to nobody', async () => {
    const leaver = await addWorker();
    await change(leaver, { isActive: false });
    expect(await leaver.owners()).toEqual({ ...all(leaver.id), role: null, conversation: null });
    await change(leaver, { handOverTo: null });
    expect(await leaver.owners()).toEqual(all(null));
  });

  test('at a lower level leaves them what they can still do', async () => {
    const [member, taker] = [await addWorker(), await colleague()];
    const work = (role) => read(`admin/staff/${member.id}/work?role=${role}`);
    expect(Object.values(await work('admin'))).toEqual(Array(7).fill(0));
    expect(await work('bookkeeper')).toMatchObject({ leads: 1, followUps: 1 });
    await change(member, { role: 'bookkeeper', handOverTo: taker.id });
    expect(await member.owners()).toEqual(all(taker.id));
    expect((await read(`admin/client-companies/${member.client.id}`)).followUpOwner).toBe(
      member.id,
    );
  });

  test('has the taker carry on a sequence', async () => {
    const [leaver, taker] = [await colleague(), await colleague()];
    const steps = [{ kind: 'follow_up', waitDays: 3, description: 'Ring them' }];
    const sequence = await created(
      agency.staff.post('/api/admin/sequences', {
        name: 'Keep in touch',
        audience: 'lead',
        isActive: true,
        steps,
      }),
    );
    const email = newEmail();
    await agency.stranger.post('/api/contact', enquiry({ email }));
    const ids = (await leadsOf(agency, email)).map((lead) => lead.id);
    await leaver.caller.post(`/api/admin/sequences/${sequence.id}/start`, { ids });
    await change(leaver, { isActive: false, handOverTo: taker.id });
    expect(
      await agency.staff.list('/api/admin/sequences/enrolments', { sequenceId: sequence.id }),
    ).toMatchObject([{ startedByName: await nameOf(taker) }]);
  });
});
