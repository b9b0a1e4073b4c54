import { DEFAULT_BUSINESS } from '../../src/core/settings/business.defaults.js';
import { SummariesTask } from '../../src/modules/alerts/mailing/summaries.task.js';
import { calendarDate, DAY, HOUR, MINUTE } from '../../src/shared/dates.js';
import { instantAt } from '../../src/shared/wall-time.js';
import { OWNER, startApp, useAgency } from '../support/agency.js';
import {
  addSignedRole,
  goTo,
  invoicesFor,
  place,
  runInvoicing,
  setBank,
  setBusiness,
  sign,
} from '../support/billing.js';
import { addPresented, interviewPathOf } from '../support/booking.js';
import {
  addAdvert,
  addSearch,
  applicant,
  apply,
  inDays,
  signInToPortal,
} from '../support/hiring.js';
import {
  addClient,
  addLead,
  addProposal,
  atOnce,
  created,
  enquiry,
  everyTable,
  historyOf,
  leadsOf,
} from '../support/records.js';

const ENV = { QUIET_ALERTS: 'true' };
const agency = useAgency(ENV);
const CHOICES = '/api/admin/profile/alerts';

let team = [];
let serial = 0;

// Clear of any change of the clocks.
beforeAll(() => goTo(agency, '2027-05-02T11:00+10:00'));

/** Each test has a day of its own, at 11 am in Melbourne, with nothing open and a team of its own. */
beforeEach(async () => {
  const { timeZone } = DEFAULT_BUSINESS;
  await goTo(agency, instantAt(`${calendarDate(agency.clock.in(DAY), timeZone)}T11:00`, timeZone));
  for (const { id } of team) await change(id, { isActive: false });
  await agency.db.query('UPDATE alerts SET is_dismissed = true');
  await run();
  team = [];
});

async function join(level = 'recruiter', firstName = `Kim${++serial}`, lastName = 'Lee') {
  const member = await agency.addStaff(firstName, lastName, level);
  team.push(member);
  return member;
}

const change = (id, body) => agency.staff.put(`/api/admin/staff/${id}`, body);
const choose = ({ caller }, kind, channel) => caller.put(CHOICES, { choices: [{ kind, channel }] });
const open = (filter, caller = agency.staff) =>
  caller.list('/api/alerts', { isDismissed: false, ...filter });
const openTypes = async () => (await open()).map(({ alertType }) => alertType).sort();
const mailTo = ({ email }) => agency.mailbox.to(email);
const subjectsTo = (member) => mailTo(member).map(({ subject }) => subject);

async function run(after = 0) {
  if (after) await agency.wait(after);
  await agency.app.get(SummariesTask).run();
  await agency.deliverMail();
}

async function enquire(fullName = 'Jo Citizen') {
  const form = enquiry({ fullName });
  expect((await agency.stranger.post('/api/contact', form)).status).toBeLessThan(300);
  return (await leadsOf(agency, form.email))[0];
}

describe('choices', () => {
  test('each level is offered its own kinds, quiet where nothing is urgent', async () => {
    const channelsOf = async ({ caller }) =>
      Object.fromEntries(
        (await caller.get(CHOICES)).body.choices.map(({ kind, channel }) => [kind, channel]),
      );
    const [recruiter, bookkeeper] = [await join(), await join('bookkeeper')];
    expect(await channelsOf(bookkeeper)).toEqual({
      colleagues: 'at_once',
      reminders: 'at_once',
      invoices: 'digest',
      faults: 'at_once',
    });
    expect((await choose(bookkeeper, 'enquiries', 'digest')).status).toBe(400);
    expect((await choose(recruiter, 'enquiries', 'never')).status).toBe(400);
    await choose(recruiter, 'enquiries', 'console');
    const channels = await channelsOf(recruiter);
    expect(channels).toMatchObject({ enquiries: 'console', applications: 'digest' });
    expect(channels).not.toHaveProperty('invoices');
  });

  test('nothing switches off bank details or a calendar invitation, or gathers them', async () => {
    const kim = await join();
    const { choices } = (await kim.caller.get(CHOICES)).body;
    await kim.caller.put(CHOICES, {
      choices: choices.map(({ kind }) => ({ kind, channel: 'console' })),
    });
    await enquire();
    for (const at of [1, 2]) {
      await setBank(agency, { accountNumber: `1111222${at}` });
      const { id: leadId } = await addLead(agency, { phone: '0491 570 006' });
      const call = { leadId, kind: 'hiring', hostId: kim.id, startsAt: inDays(agency, 3 + at) };
      await created(agency.staff.post('/api/admin/bookings', call));
    }
    await run(DAY);
    const kinds = mailTo(kim).map(({ subject, attachments }) =>
      /bank details/.test(subject) ? 'bank' : attachments[0]?.contentType,
    );
    expect(kinds.sort()).toEqual(['bank', 'bank', 'text/calendar', 'text/calendar']);
    expect(mailTo(kim).every(({ text }) => text.includes('/admin/account#alerts'))).toBe(true);
  });
});

describe('bursts', () => {
  test('30 applications at once give one mail and one summary, which counts as sending them', async () => {
    const kim = await join();
    await choose(kim, 'applications', 'at_once');
    const role = await addAdvert(agency);
    await atOnce(30, (at) =>
      apply(agency, role, applicant({ fullName: `Person ${at}`, phone: `0491 571 ${100 + at}` })),
    );
    await run(9 * MINUTE);
    expect(mailTo(kim)).toHaveLength(1);
    expect(await open({ isSent: true })).toHaveLength(1);
    expect((await open({ isSent: false }))[0].mailing).toBe('awaits_summary');
    expect(await open({ mailing: ['written', 'none'] })).toMatchObject([{ isSent: true }]);

    await run(MINUTE);
    expect(subjectsTo(kim).slice(1)).toEqual(['Applications: 29 more alerts']);
    const texts = mailTo(kim).map(({ text }) => text);
    expect(new Set(texts.join().match(/Person \d+/g)).size).toBe(30);
    expect(texts[1]).toContain('/admin/account#alerts');
    const alerts = await open({ isSent: true });
    expect(alerts.filter(({ sentAt }) => sentAt)).toHaveLength(30);
  });

  test('the wait grows while a burst goes on, and a quiet wait ends it', async () => {
    const kim = await join();
    await enquire();
    for (const [at, minutes] of [10, 20, 40, 60, 60].entries()) {
      await enquire();
      await run((minutes - 1) * MINUTE);
      expect(mailTo(kim)).toHaveLength(at + 1);
      await run(MINUTE);
      expect(mailTo(kim)).toHaveLength(at + 2);
    }
    // One that waited alone keeps its whole mail.
    expect(mailTo(kim).at(-1).text).toContain('0491 570 006');
    await run(HOUR);
    await enquire();
    await run();
    expect(mailTo(kim)).toHaveLength(7);
  });

  test('an offer that is accepted straight away comes in the summary that follows the offer’s mail', async () => {
    const kim = await join();
    const role = await addSignedRole(agency);
    const { path, candidate } = await addPresented(agency, role);
    const portal = await signInToPortal(agency, {
      id: role.clientCompanyId,
      email: role.clientCompany.email,
    });
    const startDate = inDays(agency, 30).slice(0, 10);
    await portal.post(`${path}/offer`, { salary: 70_000, startDate });
    const link = await interviewPathOf(agency, candidate.email);
    const offerId = (await agency.stranger.get(link)).body.offer.id;
    await agency.stranger.post(`${link}/offer/answer`, { offerId, isAccepted: true });
    const told = () => mailTo(kim).filter(({ text }) => text.includes('accepted the offer'));
    await run(9 * MINUTE);
    expect(told()).toHaveLength(0);
    await run(MINUTE);
    expect(told()).toHaveLength(1);
  });

  test('a burst of one kind does not hold up another', async () => {
    const kim = await join();
    await atOnce(3, () => enquire());
    await addSignedRole(agency);
    await run();
    expect(
      subjectsTo(kim).filter((one) => /^New enquiry|^Jo Citizen signed/.test(one)),
    ).toHaveLength(2);
  });

  test('a summary is kept from other levels, out of a download, and loses only whoever is erased', async () => {
    const [kim, bea] = [await join(), await join('bookkeeper')];
    await enquire('First Person');
    const [gone, dropped] = [await enquire('Wilhelmina Oakes'), await enquire('Barnaby Quill')];
    const stays = await enquire('Tobias Fenn');
    await run(10 * MINUTE);
    const [summary] = await agency.staff.list('/api/admin/outbox', { q: kim.email, isAlert: true });
    const path = `/api/admin/outbox/${summary.id}`;
    const signIn = ({ email }) => agency.signIn({ ...OWNER, email });
    expect((await (await signIn(kim)).get(path)).body.text).toContain('Wilhelmina Oakes');
    expect((await (await signIn(bea)).get(path)).status).toBe(404);

    const download = await agency.staff.get(`/api/leads/${gone.id}/personal-data`);
    expect(download.body.alerts).toMatchObject([{ message: expect.stringContaining('Oakes') }]);
    expect(JSON.stringify(download.body)).not.toContain('Tobias');

    // Nothing ties their line to them once its alert is deleted.
    await agency.staff.delete(`/api/alerts/${(await open({ leadId: dropped.id }))[0].id}`);
    for (const { id } of [gone, dropped])
      expect((await agency.staff.delete(`/api/leads/${id}/personal-data`)).status).toBe(200);
    expect(JSON.stringify(await everyTable(agency.db))).not.toMatch(/Wilhelmina|Barnaby/);
    expect((await agency.staff.get(path)).body.text).toContain('Tobias Fenn');
    expect(await open({ leadId: stays.id })).toMatchObject([{ isSent: true }]);
  });

  test('a summary keeps a deleted lead’s line only while the lead can be restored', async () => {
    const kim = await join();
    await enquire('First Person');
    const { id } = await enquire('Philippa Garnet');
    await enquire('Tobias Fenn');
    await run(10 * MINUTE);
    const [summary] = await agency.staff.list('/api/admin/outbox', { q: kim.email, isAlert: true });
    const text = async () => (await agency.staff.get(`/api/admin/outbox/${summary.id}`)).body.text;

    await agency.staff.delete(`/api/leads/${id}`);
    await run();
    expect(await text()).toContain('Philippa');
    const [entry] = await agency.staff.list('/api/admin/deleted-records', { recordId: id });
    await agency.staff.post('/api/admin/deleted-records/bulk-delete', { ids: [entry.id] });
    await run();
    expect(await text()).toContain('Tobias Fenn');
    expect(await text()).not.toContain('Philippa');
  });
});

describe('the digest', () => {
  /** From 11 am to 9:14 the next morning. */
  const OVERNIGHT = 22 * HOUR + 14 * MINUTE;

  test('comes once in the morning from two processes, without what is dealt with or out of reach', async () => {
    const [kim, moved] = [await join(), await join()];
    const role = await addAdvert(agency);
    for (const fullName of ['Ada Waits', 'Ben Seen'])
      await apply(agency, role, applicant({ fullName }));
    expect(await open()).toMatchObject([{ mailing: 'awaits_digest' }, { isSent: false }]);
    const [seen] = await agency.staff.list('/api/admin/applications', { q: 'Ben Seen' });
    await agency.staff.put(`/api/admin/applications/${seen.id}`, { qualified: true });
    await change(moved.id, { role: 'bookkeeper' });
    await run(OVERNIGHT);
    expect(mailTo(kim)).toEqual([]);

    const other = await startApp(
      agency.database.url,
      { ...ENV, SMTP_URL: agency.mailbox.url },
      agency.clock,
    );
    await agency.wait(MINUTE);
    await Promise.all([agency, other].map(({ app }) => app.get(SummariesTask).summarise(kim)));
    await other.app.close();
    await apply(agency, role, applicant({ fullName: 'Cy Later' }));
    await setBusiness(agency, { opensAt: '10:00' });
    await run(2 * HOUR);
    await setBusiness(agency, { opensAt: '09:00' });
    expect(subjectsTo(kim)).toEqual(['Your daily digest: 1 alert']);
    expect(mailTo(kim)[0].text).toContain('Ada Waits');
    expect(mailTo(moved)).toEqual([]);
  });

  test('after days off there is one, not before morning, and then none while nothing happens', async () => {
    const kim = await join();
    const role = await addAdvert(agency);
    await apply(agency, role, applicant());
    await run(3 * DAY + 16 * HOUR);
    expect(mailTo(kim)).toEqual([]);
    await run(8 * HOUR);
    await run(DAY);
    expect(subjectsTo(kim)).toEqual(['Your daily digest: 1 alert']);
  });
});

test('an alert is its record’s owner’s, and follows the record', async () => {
  const [kim, lou] = [await join(), await join()];
  const clientCompanyId = (await addClient(agency, { assignedTo: kim.id })).id;
  for (const member of [kim, lou]) await choose(member, 'applications', 'at_once');
  const role = await addAdvert(agency, { clientCompanyId });
  await apply(agency, role, applicant());
  await run();
  expect([mailTo(kim).length, mailTo(lou).length]).toEqual([1, 0]);
  expect(await open({ assignedTo: kim.id })).toMatchObject([{ assignedTo: kim.id }]);

  await agency.staff.put(`/api/admin/job-roles/${role.id}`, { assignedTo: lou.id });
  expect(await open({ assignedTo: [kim.id, null] })).toEqual([]);
  expect(await open({ assignedTo: lou.id })).toHaveLength(1);
  expect(await open({ assignedTo: 'anyone' })).toHaveLength(1);
  await change(lou.id, { role: 'bookkeeper' });
  expect(await open({ assignedTo: lou.id })).toEqual([]);
  expect(await open({ assignedTo: [kim.id, null] })).toHaveLength(1);
});

test('an enquiry that changes hands while it waits for a summary is mailed to its new owner', async () => {
  const [kim, lou] = [await join(), await join()];
  await agency.staff.put('/api/admin/lead-turns', { staffIds: [kim.id] });
  await enquire('First Person');
  await enquire('Tobias Fenn');
  await run();
  await change(kim.id, { isActive: false, handOverTo: lou.id });
  await run(10 * MINUTE);
  await run(HOUR);
  expect(subjectsTo(lou).filter((one) => one.includes('enquiry'))).toEqual([
    expect.stringContaining('Tobias Fenn'),
  ]);
  expect(subjectsTo(kim).join()).not.toContain('Tobias');
});

describe('closing', () => {
  test('in bulk changes only what the caller may read, and says which, for Undo', async () => {
    const bea = await join('bookkeeper');
    await enquire();
    const announce = (message) => created(agency.staff.post('/api/alerts', { message }));
    const [done, notice] = [await announce('Old news'), await announce('We shut at noon')];
    const ids = (await open()).map(({ id }) => id);
    await agency.staff.put(`/api/alerts/${done.id}`, { isDismissed: true });
    const edit = async (body) => (await bea.caller.post('/api/alerts/bulk-edit', body)).body;
    expect(await edit({ ids, isDismissed: true })).toEqual({
      count: 1,
      changed: [{ id: notice.id }],
    });
    expect(await edit({ ids, isDismissed: true })).toMatchObject({ count: 0 });
    expect(await openTypes()).toEqual(['new_lead']);
    await edit({ ids: [notice.id], isDismissed: false });
    expect(await openTypes()).toEqual(['manual', 'new_lead']);
    expect(await edit({ ids })).toMatchObject({ statusCode: 400 });
  });

  test('a refusal closes with the next proposal, and a signature once its role is advertised', async () => {
    const first = await addProposal(agency);
    await agency.stranger.post(`/api/proposals/${first.token}/decline`, { reason: 'Too dear' });
    expect(await openTypes()).toEqual(['proposal_declined']);
    const role = await sign(
      agency,
      await addProposal(agency, { clientCompanyId: first.clientCompanyId }),
    );
    expect(await openTypes()).toEqual(['proposal_signed']);
    await agency.staff.put(`/api/admin/job-roles/${role.id}`, { location: 'Geelong' });
    await agency.staff.put(`/api/admin/job-roles/${role.id}/advert`, { advert: 'Sell solar.' });
    expect(await openTypes()).toEqual([]);
  });

  test('a held invoice closes when issued, and an overdue one when paid', async () => {
    await setBank(agency);
    const placement = await place(
      agency,
      await addSignedRole(agency),
      inDays(agency, -1).slice(0, 10),
    );
    const invoiceAlerts = async () =>
      (await openTypes()).filter((type) => type.startsWith('invoice'));
    expect(await invoiceAlerts()).toEqual(['invoice_held']);
    await setBusiness(agency, { abn: '51824753556' });
    await runInvoicing(agency);
    expect(await invoiceAlerts()).toEqual([]);
    await agency.wait(40 * DAY);
    await runInvoicing(agency);
    expect(await invoiceAlerts()).toEqual(['invoice_overdue']);
    const [{ id }] = await invoicesFor(agency, placement);
    await agency.staff.put(`/api/admin/invoices/${id}`, {
      paidOn: inDays(agency, -1).slice(0, 10),
    });
    expect(await invoiceAlerts()).toEqual([]);
  });

  test('a client’s note closes with the reply, their call for help with a call, and applications with the role', async () => {
    const { client, match, portal, path } = await addSearch(agency);
    await portal.post(`${path}/notes`, { content: 'When can she start?' });
    await portal.post('/api/portal/help', { message: 'Please ring me.' });
    const role = await addAdvert(agency);
    await apply(agency, role, applicant());
    expect(await openTypes()).toEqual(['client_action', 'help_requested', 'new_application']);
    await agency.staff.post(`/api/admin/matches/${match.id}/notes`, { content: 'In March.' });
    expect(await openTypes()).toEqual(['help_requested', 'new_application']);
    await agency.staff.post('/api/admin/calls', {
      about: { type: 'client', id: client.id },
      outcome: 'spoke',
    });
    await agency.staff.put(`/api/admin/job-roles/${role.id}`, { status: 'closed' });
    expect(await openTypes()).toEqual([]);
  });
});

describe('@name', () => {
  test('gives a colleague an alert that is theirs alone, once, until they answer', async () => {
    const sam = await join('recruiter', 'Sam', 'Lee');
    const lead = await addLead(agency);
    const notes = 'Over to you, @sam lee <b>today</b>. @Sam has the number.';
    await agency.staff.put(`/api/leads/${lead.id}`, { notes });
    await agency.staff.put(`/api/leads/${lead.id}`, { notes });
    await agency.staff.post(`/api/leads/${lead.id}/notes`, { body: notes });
    await run();
    const alerts = await open({ assignedTo: sam.id }, sam.caller);
    expect(alerts).toMatchObject([
      { alertType: 'mention', facts: [{ value: notes }], isSent: true },
    ]);
    expect(await open()).toEqual([]);
    expect((await agency.staff.get(`/api/alerts/${alerts[0].id}`)).status).toBe(404);
    expect(mailTo(sam)).toMatchObject([
      { text: expect.stringContaining(`/admin/leads/${lead.id}/show`) },
    ]);
    expect(mailTo(sam)[0].html).toContain('&lt;b&gt;today');

    await sam.caller.post(`/api/leads/${lead.id}/notes`, { body: 'Done, says @Sam.' });
    expect(await open({}, sam.caller)).toEqual([]);
  });

  test('says whom it did not reach, and works in a call’s note and on a new record', async () => {
    const bea = await join('bookkeeper', 'Bea', 'Counts');
    const lead = await addLead(agency);
    const body = '@Bea and @Nobody: write to jo@bea.example';
    expect(
      (await agency.staff.post(`/api/leads/${lead.id}/notes`, { body })).body.mentions,
    ).toEqual([
      { text: '@Bea', outcome: 'no_access', staffId: null },
      { text: '@Nobody', outcome: 'unknown', staffId: null },
    ]);
    expect(await open({}, bea.caller)).toEqual([]);

    const { id } = await addClient(agency, { notes: '@Bea new billing address' });
    const call = { about: { type: 'client', id }, outcome: 'spoke', note: '@Bea they paid' };
    await agency.staff.post('/api/admin/calls', call);
    expect(await open({}, bea.caller)).toHaveLength(2);
    expect((await historyOf(agency, { clientCompanyId: id })).at(-1).mentions).toEqual([
      { text: '@Bea', outcome: 'notified', staffId: bea.id },
    ]);
  });
});
