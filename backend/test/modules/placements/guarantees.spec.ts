import { AnswerSendingTask } from '../../../src/modules/answers/answer-sending.task.js';
import { CheckInAlertsTask } from '../../../src/modules/guarantees/check-ins/check-in-alerts.task.js';
import { AskingTask } from '../../../src/modules/testimonials/asking.task.js';
import { OWNER, useAgency } from '../../support/agency.js';
import { goTo, place, subjectsTo } from '../../support/billing.js';
import { interviewPathOf } from '../../support/booking.js';
import { addMatch, share, signInToPortal } from '../../support/hiring.js';
import {
  addCandidate,
  addClient,
  addRole,
  atOnce,
  created,
  everyTable,
  historyOf,
  newEmail,
} from '../../support/records.js';

const agency = useAgency();
const read = async (path) => (await agency.staff.get(`/api/admin/${path}`)).body;
const post = (path, body) => agency.staff.post(`/api/admin/${path}`, body);
const put = (path, body) => agency.staff.put(`/api/admin/${path}`, body);
const run = (task) => agency.app.get(task).run();
const on = (day, time = '10:00') => goTo(agency, `2027-${day}T${time}+11:00`);
const claim = ({ id }, fields) => post(`placements/${id}/claim`, { reason: 'Left.', ...fields });

/** Its guarantee's last day is 16 March. */
const START = '2027-03-01';
const hireFor = (role, fields) => place(agency, role, START, { feeCents: 3500_00, ...fields });

async function addOpenRole(fields = {}, known = undefined) {
  const client = known ?? (await addClient(agency, { phone: '0491 570 006' }));
  return { client, role: await addRole(agency, { clientCompanyId: client.id, ...fields }) };
}

async function addHire(fields, known) {
  const { client, role } = await addOpenRole(fields, known);
  return { client, role, placement: await hireFor(role) };
}

beforeEach(() => on('02-22'));

describe('check-ins', () => {
  const dueFor = async ({ id }) =>
    (await read('check-ins/due')).find(({ placementId }) => placementId === id);
  const log = ({ id }, side, outcome, note) =>
    post('check-ins', { placementId: id, side, outcome, note });

  test('the role’s owner is prompted twice, and each prompt lasts until both are reached', async () => {
    const mia = await agency.addStaff('Mia', 'Tran', 'recruiter');
    const { client, placement } = await addHire({ assignedTo: mia.id });
    await on('03-02');
    expect(await dueFor(placement)).toBeUndefined();

    await on('03-03');
    expect(await dueFor(placement)).toMatchObject({
      round: 'first',
      ownerName: 'Mia Tran',
      people: [{ name: 'Jo Citizen', phone: '0491 570 006' }, { name: 'Sam Okafor' }],
    });
    await run(CheckInAlertsTask);
    await run(CheckInAlertsTask);
    expect(await subjectsTo(agency, mia.email, /check-in/)).toHaveLength(1);
    expect(await subjectsTo(agency, OWNER.email, /check-in/)).toEqual([]);

    const twice = await atOnce(2, () => log(placement, 'client', 'going_well'));
    expect(twice[0].body.id).toBe(twice[1].body.id);
    await log(placement, 'hire', 'no_answer');
    expect((await dueFor(placement)).people.map(({ isDone }) => isDone)).toEqual([true, false]);
    const calls = (await historyOf(agency, { clientCompanyId: client.id })).filter(
      ({ summary }) => summary === 'Called and spoke with them',
    );
    expect(calls).toHaveLength(1);

    expect((await log(placement, 'hire', 'concern')).body.errors).toHaveProperty('note');
    await log(placement, 'hire', 'concern', 'No training yet.');
    expect(await read(`follow-ups?filter={"candidateId":${placement.candidateId}}`)).toMatchObject([
      { dueOn: '2027-03-04', responsibleName: 'Mia Tran' },
    ]);
    const open = { alertType: 'check_in_due', isDismissed: false };
    expect(await agency.staff.list('/api/alerts', open)).toEqual([]);
    await on('03-04');
    expect(await dueFor(placement)).toBeUndefined();

    await on('03-12');
    expect(await dueFor(placement)).toMatchObject({
      round: 'last',
      people: [{ isDone: false }, { isDone: false, earlier: { note: 'No training yet.' } }],
    });
    const { id } = await created(log(placement, 'client', 'going_well'));
    await agency.staff.delete(`/api/admin/check-ins/${id}`);
    expect((await dueFor(placement)).people[0].isDone).toBe(false);

    await agency.staff.delete(`/api/admin/candidates/${placement.candidateId}/personal-data`);
    expect(JSON.stringify(await everyTable(agency.db))).not.toContain('No training yet');
    expect((await dueFor(placement)).people).toMatchObject([{ side: 'client' }]);
    await on('03-17');
    expect(await dueFor(placement)).toBeUndefined();
  });

  test('prompts follow the start date, and end with a withdrawal or a claim', async () => {
    const [moved, withdrawn, claimed] = (await atOnce(3, () => addHire())).map(
      ({ placement }) => placement,
    );
    await on('03-03');
    await log(moved, 'client', 'going_well');
    await put(`placements/${moved.id}`, { startDate: '2027-03-09' });
    await post(`placements/${withdrawn.id}/withdraw`);
    await claim(claimed);
    for (const one of [moved, withdrawn, claimed]) {
      expect(await dueFor(one)).toBeUndefined();
      expect((await log(one, 'hire', 'going_well')).status).toBe(409);
    }
    await on('03-11');
    expect(await dueFor(moved)).toMatchObject({
      dueOn: '2027-03-11',
      people: [{ isDone: false }, { isDone: false }],
    });
  });
});

describe('runners-up', () => {
  async function addAt(role, fullName, stage, recommendation) {
    const candidate = await addCandidate(agency, { fullName, email: newEmail() });
    const pair = { candidateId: candidate.id, jobRoleId: role.id };
    const { id } = await created(post('applications', pair));
    if (recommendation) {
      const screen = `applications/${id}/phone-screen`;
      await put(`${screen}/entry`, { field: 'recommendation', value: recommendation });
      await post(`${screen}/finish`, {});
    }
    const isSeen = stage !== 'screened';
    const match = isSeen && (await addMatch(agency, role, candidate));
    if (isSeen) await share(agency, role);
    expect((await put(`applications/${id}`, { stage })).status).toBe(200);
    return { ...candidate, applicationId: id, matchId: match.id };
  }
  const turnDown = ({ applicationId }, fields) =>
    post('applications/bulk-reject', { ids: [applicationId], reason: 'Role filled', ...fields });
  const runnersUpOf = ({ id }) => read(`job-roles/${id}/runners-up`);

  test('a claim brings back those who got furthest, and tells nobody outside', async () => {
    const { client, role } = await addOpenRole();
    const offered = await addAt(role, 'Olive Offered', 'offer');
    const met = await addAt(role, 'Ivan Met', 'interviewing');
    const open = await addAt(role, 'Pia Presented', 'presented');
    const liked = await addAt(role, 'Rex Recommended', 'screened', 'yes');
    const unticked = await addAt(role, 'Una Unticked', 'screened', 'strong_yes');
    await addAt(role, 'Max Maybe', 'screened', 'maybe');
    const [rejected, relayed, gone, away, private_, taken] = await atOnce(6, (at) =>
      addAt(role, `Left Out ${'ABCDEF'[at]}`, 'presented'),
    );
    const portal = await signInToPortal(agency, client);
    await portal.put(`/api/portal/matches/${rejected.matchId}`, { status: 'reject' });
    await turnDown(rejected, { isTold: true });
    await put(`matches/${relayed.matchId}`, { status: 'reject' });
    await put(`applications/${gone.applicationId}`, { stage: 'withdrawn' });
    await put(`candidates/${away.id}`, { status: 'unavailable' });
    await agency.db.query('UPDATE candidates SET keep_revoked_at = now() WHERE id = $1', [
      private_.id,
    ]);
    const elsewhere = await addMatch(agency, (await addOpenRole()).role, taken);
    await put(`matches/${elsewhere.id}`, { status: 'hired' });

    const placement = await hireFor(role);
    await turnDown(offered, { sendAt: agency.clock.now().toISOString() });
    await run(AnswerSendingTask);
    await agency.deliverMail();
    await on('03-03');
    for (const one of [met, liked, unticked]) await turnDown(one);
    expect(await runnersUpOf(role)).toMatchObject([
      { candidateId: offered.id, reached: 'offer', wasTold: true },
      { candidateId: met.id, reached: 'interviewing', wasTold: false, hasMailWaiting: true },
      { candidateId: open.id, reached: 'presented' },
      { candidateId: liked.id, reached: 'screened' },
      { candidateId: unticked.id },
    ]);

    const outside = [client, offered, met, open, liked];
    const mailCounts = () => outside.map(({ email }) => agency.mailbox.to(email).length);
    await agency.deliverMail();
    const before = mailCounts();
    await atOnce(2, () => claim(placement, { leftOutIds: [unticked.id] }));
    await on('03-04');
    await run(AnswerSendingTask);
    await agency.deliverMail();
    expect(mailCounts()).toEqual(before);
    expect(agency.mailbox.to(unticked.email)).toHaveLength(1);

    expect(await runnersUpOf(role)).toMatchObject([
      { candidateId: offered.id, stage: 'to_call', reached: 'offer', wasTold: true },
      { candidateId: met.id, stage: 'to_call', hasMailWaiting: false },
      { candidateId: open.id, stage: 'presented' },
      { candidateId: liked.id, stage: 'to_call' },
    ]);
    const toRing = () =>
      agency.staff.list('/api/admin/follow-ups', { q: 'Runner-up', isDone: false });
    expect(await toRing()).toHaveLength(4);
    expect((await historyOf(agency, { candidateId: met.id })).map(({ body }) => body)).toContain(
      'Reached interview. Their turn-down was stopped.',
    );
    const isSeen = async ({ matchId }) =>
      (await (await signInToPortal(agency, client)).post(`/api/portal/matches/${matchId}/view`))
        .status < 300;
    expect([await isSeen(open), await isSeen(met)]).toEqual([true, false]);

    for (const stage of ['screened', 'presented'])
      expect((await put(`applications/${met.applicationId}`, { stage })).status).toBe(200);
    expect(await isSeen(met)).toBe(true);
    expect(await toRing()).toHaveLength(3);
  });

  test('someone who declined an offer is not one', async () => {
    const { role } = await addOpenRole();
    const dee = await addAt(role, 'Dee Clined', 'interviewing');
    const terms = { salary: 80_000, startDate: START };
    const { offer } = (await post(`matches/${dee.matchId}/offer`, terms)).body;
    expect(await runnersUpOf(role)).toHaveLength(1);
    await agency.stranger.post(`${await interviewPathOf(agency, dee.email)}/offer/answer`, {
      offerId: offer.id,
      isAccepted: false,
    });
    expect(await runnersUpOf(role)).toEqual([]);
  });

  test('a bookkeeper’s claim brings them all back, and shows the bookkeeper nobody', async () => {
    const { role } = await addOpenRole();
    const liked = await addAt(role, 'Rhea Recommended', 'screened', 'yes');
    const { id } = await hireFor(role);
    await turnDown(liked, { isTold: true });
    await on('03-03');
    const { caller } = await agency.addStaff('Bo', 'Keeper', 'bookkeeper');
    const theirs = (body) =>
      caller.post(`/api/admin/placements/${id}/claim`, { reason: 'Left.', ...body });
    expect((await theirs({ leftOutIds: [liked.id] })).status).toBe(403);
    expect((await theirs()).status).toBe(200);
    expect(await runnersUpOf(role)).toMatchObject([{ stage: 'to_call' }]);
    for (const path of ['admin/activity', 'admin/follow-ups', 'alerts'])
      expect(JSON.stringify(await caller.list(`/api/${path}`))).not.toContain('Rhea');
  });
});

describe('testimonials', () => {
  const requestsTo = async ({ email }) => {
    await run(AskingTask);
    await agency.deliverMail();
    return agency.mailbox.to(email).filter(({ subject }) => /How was hiring/.test(subject));
  };
  const WORDS = { quote: 'Quick & <b>kind</b>.', author: 'Jo C', business: null, mayPublish: true };
  const home = async () => (await fetch(agency.url)).text();
  const onSite = async () => (await agency.stranger.get('/api/site-content')).body.testimonials;

  /** A client who has been asked, and what they and the owner can do. */
  async function addAsked(fields) {
    await on('02-22');
    const { client, placement } = await addHire({}, await addClient(agency, fields));
    await on('03-17');
    const [{ text }] = await requestsTo(client);
    const path = `/api/testimonials/${text.match(/testimonial\/([\w-]+)/)[1]}`;
    const latest = async (clientCompanyId = client.id) =>
      (await agency.staff.list('/api/admin/testimonials', { clientCompanyId }))[0];
    return {
      client,
      placement,
      path,
      latest,
      write: (words) => agency.stranger.post(path, { ...WORDS, ...words }),
      async publish(body) {
        const { id, updatedAt } = await latest();
        return post(`testimonials/${id}/publish`, { updatedAt, ...body });
      },
    };
  }

  test('a client with two hires is asked once, when the office opens after the last day', async () => {
    const { client } = await addHire();
    await addHire({}, client);
    await on('03-17', '08:00');
    expect(await requestsTo(client)).toEqual([]);
    await on('03-17');
    const [mail, ...others] = await requestsTo(client);
    expect(others).toEqual([]);
    expect(mail.headers.has('list')).toBe(true);
    await on('03-18');
    expect(await requestsTo(client)).toHaveLength(1);
  });

  test('nobody is asked after a claim, a withdrawal, an unsubscribe, or a long time', async () => {
    const [claimed, withdrawn, shutOut, unsubscribed, late] = await atOnce(5, () => addHire());
    await post(`placements/${withdrawn.placement.id}/withdraw`);
    const { id, email } = shutOut.client;
    await put(`client-companies/${id}/portal-access`, { email, isWithdrawn: true });
    await agency.db.query(
      `INSERT INTO mail_preferences (email_hash, token, unsubscribed_at)
       VALUES (encode(sha256(convert_to($1, 'UTF8')), 'hex'), 'token', now())`,
      [unsubscribed.client.email],
    );
    await put(`placements/${late.placement.id}`, { startDate: '2027-01-11' });
    await on('03-16');
    await claim(claimed.placement);
    await on('03-17');
    for (const { client } of [claimed, withdrawn, shutOut, unsubscribed, late])
      expect(await requestsTo(client)).toEqual([]);
  });

  test('the owner can turn asking off', async () => {
    const { client } = await addHire();
    await put('settings/site', { asksForTestimonials: false });
    await on('03-17');
    expect(await requestsTo(client)).toEqual([]);
    await put('settings/site', { asksForTestimonials: true });
    expect(await requestsTo(client)).toHaveLength(1);
  });

  test('only permitted words that the owner has read reach the site, until they are withdrawn', async () => {
    const { client, path, latest, write, publish } = await addAsked();
    const untouched = await everyTable(agency.db);
    expect((await agency.stranger.get(path)).body).toMatchObject({ status: 'asked' });
    expect((await everyTable(agency.db)).testimonials).toEqual(untouched.testimonials);
    expect((await write({ quote: 'x'.repeat(501) })).body.errors.quote).toMatch(/500/);

    await write({ mayPublish: false });
    expect((await publish()).status).toBe(409);
    await write({ quote: 'First thoughts.' });
    const { updatedAt } = await latest();
    await write();
    expect((await publish({ updatedAt })).status).toBe(409);
    expect((await latest()).permission).toMatch(/^Firstday Hiring may publish these words/);
    expect(await subjectsTo(agency, OWNER.email, /testimonial/)).toHaveLength(2);

    const settings = await read('settings/site');
    const [sample, kept] = settings.testimonials;
    expect(await home()).not.toContain('Quick &amp;');
    expect((await publish({ replaces: 'No such sample' })).status).toBe(409);
    await atOnce(2, () => publish({ replaces: sample.quote }));
    expect(await onSite()).toMatchObject([
      { quote: WORDS.quote, isSample: false },
      { quote: kept.quote, isSample: true },
    ]);
    expect(await home()).toContain('Quick &amp; &lt;b&gt;kind');
    const stale = { testimonials: settings.testimonials, updatedAt: settings.updatedAt };
    expect((await put('settings/site', stale)).status).toBe(409);

    expect((await write()).body.status).toBe('published');
    expect((await write({ author: 'Owner' })).body.status).toBe('permitted');
    expect(await home()).not.toContain('Quick &amp;');
    await publish();
    await put(`client-companies/${client.id}/portal-access`, {
      email: client.email,
      isWithdrawn: true,
    });
    expect((await write({ quote: 'No longer theirs to say.' })).status).toBe(403);
    expect(await home()).toContain('Quick &amp;');
    expect((await agency.stranger.post(`${path}/withdraw`)).body.status).toBe('withdrawn');
    expect(await home()).not.toContain('Quick &amp;');
    expect((await publish()).status).toBe(409);
  });

  test('it follows a merge, is in its writer’s download, and leaves the site with their erasure', async () => {
    const person = { fullName: 'Wren Writer', email: newEmail() };
    const asked = await addAsked({ contactName: person.fullName, email: person.email });
    await asked.write({ quote: 'Wholly splendid.' });
    await asked.publish();
    const kept = await addClient(agency, { contactName: person.fullName, email: newEmail() });
    await post(`client-companies/${kept.id}/merge`, { otherId: asked.client.id, take: ['email'] });
    expect(await asked.latest(kept.id)).toMatchObject({ status: 'published' });
    expect(await home()).toContain('Wholly splendid');

    const lead = await created(agency.staff.post('/api/leads', person));
    const held = `/api/leads/${lead.id}/personal-data`;
    expect((await agency.staff.get(held)).body.testimonials).toHaveLength(1);
    await agency.staff.delete(held);
    expect(await home()).not.toContain('Wholly splendid');
    expect(JSON.stringify(await everyTable(agency.db))).not.toContain('Wholly splendid');
    expect((await agency.stranger.get(asked.path)).status).toBe(404);
  });

  test('erasing someone whom it names takes it off the site', async () => {
    const { latest, write, publish } = await addAsked();
    const named = await addCandidate(agency, { fullName: 'Zora Quill', email: newEmail() });
    await write({ quote: `Ask ${named.email} how good they are.` });
    await publish();
    expect(await home()).toContain('how good they are');
    await agency.staff.delete(`/api/admin/candidates/${named.id}/personal-data`);
    expect(await home()).not.toContain('how good they are');
    expect(await latest()).toMatchObject({ status: 'private' });
  });
});
