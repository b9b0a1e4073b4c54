/** Whose work each record is, in the lists and on Today. */
import { OWNER, useAgency } from '../support/agency.js';
import {
  addSignedRole,
  goTo,
  invoicesFor,
  place,
  runInvoicing,
  setUpBilling,
} from '../support/billing.js';
import { addAdvert, applicant, apply, inDays } from '../support/hiring.js';
import { addCandidate, addProposal, created, enquiry, leadsOf } from '../support/records.js';

const agency = useAgency();
let ana, raj, ben, anas, rajs, nobodys, hire, invoice;

const idsIn = (rows) => rows.map(({ id }) => id).sort((a, b) => a - b);

/** One of each kind of work. The role has no owner of its own, and so goes with its client. */
async function addWork(assignedTo) {
  const form = enquiry({ roles: 'Two closers', message: 'We need two closers by March.' });
  await agency.stranger.post('/api/contact', form);
  const [lead] = await leadsOf(agency, form.email);
  await agency.staff.put(`/api/leads/${lead.id}`, { assignedTo, followUpOn: '2027-03-01' });
  const role = await addAdvert(agency);
  await agency.staff.put(`/api/clients/${role.clientCompanyId}/assign`, { assignedTo });
  await apply(agency, role, applicant());
  const [application] = await agency.staff.list('/api/admin/applications', { jobRoleId: role.id });
  const proposal = await addProposal(agency, { clientCompanyId: role.clientCompanyId });
  return { lead, role, application, proposal };
}

beforeAll(async () => {
  await goTo(agency, '2027-03-01T00:00:00Z');
  ana = await agency.addStaff('Ana', 'Rao', 'recruiter');
  raj = await agency.addStaff('Raj', 'Lin', 'recruiter');
  ben = await agency.addStaff('Ben', 'Walsh', 'bookkeeper');
  await setUpBilling(agency);
  hire = await place(agency, await addSignedRole(agency, { assignedTo: ana.id }), '2027-03-01');
  await runInvoicing(agency);
  [invoice] = await invoicesFor(agency, hire);
  await goTo(agency, '2027-03-04T00:00:00Z');
  await runInvoicing(agency);
  for (const one of [ana, raj, ben])
    one.caller = await agency.signIn({ ...OWNER, email: one.email });
  anas = await addWork(ana.id);
  rajs = await addWork(raj.id);
  nobodys = await addWork(null);
});

test.each([
  ['/api/leads/counts', '/api/leads'],
  ['/api/admin/proposals/counts', '/api/proposals'],
])('%s counts one owner’s, as the list does', async (counts, list) => {
  for (const [query, assignedTo] of [
    [`?assignedTo=${raj.id}`, raj.id],
    ['?assignedTo=nobody', null],
    [''],
  ]) {
    const { body } = await agency.staff.get(counts + query);
    const rows = await agency.staff.list(list, { assignedTo });
    expect(rows.length).toBeGreaterThan(0);
    expect(body.reduce((sum, { count }) => sum + count, 0)).toBe(rows.length);
  }
  expect((await agency.staff.get(`${counts}?assignedTo=raj`)).status).toBe(400);
});

describe('Today', () => {
  const TODAY = '/api/admin/today';
  const today = async ({ caller }, scope) => (await caller.get(`${TODAY}?scope=${scope}`)).body;
  const summary = (day) => ({
    leads: idsIn(day.waiting),
    followUps: idsIn(day.leadFollowUps),
    proposals: idsIn(day.unsigned),
    roles: idsIn(day.toReviewByRole),
    applications: idsIn(day.toReview),
    totals: [day.waitingTotal, day.unsignedTotal, day.toReviewByRoleTotal],
  });
  const summaryOf = (...works) => ({
    leads: works.map(({ lead }) => lead.id),
    followUps: works.map(({ lead }) => lead.id),
    proposals: works.map(({ proposal }) => proposal.id),
    roles: works.map(({ role }) => role.id),
    applications: works.map(({ application }) => application.id),
    totals: Array(3).fill(works.length),
  });

  test('shows one’s own work, nobody’s or everyone’s, which is the default', async () => {
    expect(summary(await today(ana, 'mine'))).toEqual(summaryOf(anas));
    expect(summary(await today(raj, 'mine'))).toEqual(summaryOf(rajs));
    expect(summary(await today(raj, 'unassigned'))).toEqual(summaryOf(nobodys));
    expect(summary((await raj.caller.get(TODAY)).body)).toEqual(summaryOf(anas, rajs, nobodys));
    expect((await raj.caller.get(`${TODAY}?scope=theirs`)).status).toBe(400);
  });

  test('says what each person asked for, and what waits with no owner', async () => {
    expect(await today(ana, 'mine')).toMatchObject({
      waiting: [
        {
          askedFor: {
            kind: 'contact',
            roles: 'Two closers',
            message: 'We need two closers by March.',
          },
        },
      ],
      unclaimed: [{ id: nobodys.lead.id }],
      // An enquiry, its follow-up, and a role with an applicant.
      unassignedTotal: 3,
    });
    const followUps = (assignedTo) => ana.caller.list('/api/admin/follow-ups', { assignedTo });
    expect(await followUps(ana.id)).toMatchObject([
      { about: { id: anas.lead.id, askedFor: { roles: 'Two closers' } } },
    ]);
    expect(await followUps(null)).toMatchObject([{ about: { id: nobodys.lead.id } }]);
  });

  test('gives the bookkeeper the invoices of a recruiter’s client', async () => {
    expect(await today(ben, 'saved')).toMatchObject({
      scope: 'mine',
      overdue: [{ id: invoice.id }],
      unclaimed: [],
      unassignedTotal: 0,
    });
  });

  test('remembers each member’s choice beyond their session', async () => {
    const saved = async (one) => (await today(one, 'saved')).scope;
    expect([await saved({ caller: agency.staff }), await saved(ana)]).toEqual(['everyone', 'mine']);
    await ana.caller.put(`${TODAY}/scope`, { scope: 'unassigned' });
    const again = { caller: await agency.signIn({ ...OWNER, email: ana.email }) };
    expect([await saved(again), await saved(raj)]).toEqual(['unassigned', 'mine']);
  });

  test('counts the work of someone who left without a hand-over as nobody’s', async () => {
    const setActive = (isActive) => agency.staff.put(`/api/admin/staff/${raj.id}`, { isActive });
    await setActive(false);
    expect(summary(await today(ana, 'unassigned'))).toEqual(summaryOf(rajs, nobodys));
    expect(await ana.caller.list('/api/admin/follow-ups', { assignedTo: null })).toHaveLength(2);
    await setActive(true);
  });
});

describe('lists', () => {
  test.each([
    ['/api/leads', {}, ({ lead }) => lead.id],
    ['/api/admin/applications', { stage: 'new' }, ({ application }) => application.id],
    [
      '/api/admin/candidates',
      { status: 'available' },
      ({ application }) => application.candidateId,
    ],
    ['/api/proposals', { status: 'sent' }, ({ proposal }) => proposal.id],
  ])('%s names and filters by the owner', async (path, filter, idOf) => {
    const list = (assignedTo) => agency.staff.list(path, { ...filter, assignedTo });
    expect(await list(raj.id)).toMatchObject([
      { id: idOf(rajs), assignedTo: raj.id, assignedToName: 'Raj Lin' },
    ]);
    expect(await list(null)).toMatchObject([
      { id: idOf(nobodys), assignedTo: null, assignedToName: null },
    ]);
    expect(idsIn(await list([ana.id, null]))).toEqual([idOf(anas), idOf(nobodys)]);
  });

  test('a role keeps its own `assignedTo`, and says who is responsible', async () => {
    expect(
      await agency.staff.list('/api/admin/job-roles', { responsibleId: raj.id }),
    ).toMatchObject([
      { id: rajs.role.id, assignedTo: null, responsibleId: raj.id, responsibleName: 'Raj Lin' },
    ]);
  });

  test('a hire is the recruiter’s, and its invoice the bookkeeper’s', async () => {
    const list = (path, { id }) => agency.staff.list(`/api/admin/${path}`, { assignedTo: id });
    expect(await list('placements', ana)).toMatchObject([
      { id: hire.id, assignedToName: 'Ana Rao' },
    ]);
    expect(await list('invoices', ana)).toEqual([]);
    expect(await list('invoices', ben)).toMatchObject([{ id: invoice.id, assignedTo: ben.id }]);
    const mails = await agency.staff.list('/api/admin/outbox', { isAlert: true, q: 'is overdue' });
    expect(mails.map(({ recipient }) => recipient)).toEqual([ben.email]);
  });

  test('a call is its host’s', async () => {
    const { lead } = await addWork(null);
    const call = {
      leadId: lead.id,
      kind: 'discovery',
      startsAt: inDays(agency, 1),
      hostId: raj.id,
    };
    const { id } = await created(agency.staff.post('/api/admin/bookings', call));
    expect(await agency.staff.list('/api/admin/bookings', { assignedTo: raj.id })).toMatchObject([
      { id, assignedToName: 'Raj Lin' },
    ]);
    expect(await agency.staff.list('/api/admin/bookings', { assignedTo: null })).toEqual([]);
  });

  test('a candidate goes with the latest role that they are in the running for', async () => {
    const { id } = await addCandidate(agency);
    const join = ({ role }) =>
      created(
        agency.staff.post('/api/admin/applications', { candidateId: id, jobRoleId: role.id }),
      );
    const turnDown = (one) =>
      agency.staff.put(`/api/admin/applications/${one.id}`, { stage: 'rejected' });
    async function expectOwner(assignedTo) {
      for (const asked of [ana.id, raj.id, null])
        expect(
          await agency.staff.list('/api/admin/candidates', { id, assignedTo: asked }),
        ).toMatchObject(asked === assignedTo ? [{ assignedTo }] : []);
    }
    const [first, second] = [await join(anas), await join(rajs)];
    await expectOwner(raj.id);
    await turnDown(second);
    await expectOwner(ana.id);
    await turnDown(first);
    await expectOwner(null);
  });
});
