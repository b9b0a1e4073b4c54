import { DAY } from '../../../src/shared/dates.js';
import { useAgency } from '../../support/agency.js';
import { addAdvert, addMatch, applicant, apply } from '../../support/hiring.js';
import { addCandidate, atOnce, created, historyOf, newEmail } from '../../support/records.js';
import { formOf } from '../../support/resumes.js';

const agency = useAgency();

/** Oldest first. */
const applicationsTo = ({ id }) =>
  agency.staff.list('/api/admin/applications', { jobRoleId: id }, { sort: ['id', 'ASC'] });
const candidateOf = async ({ candidateId }) =>
  (await agency.staff.get(`/api/admin/candidates/${candidateId}`)).body;
const textAt = async ({ resumeUrl }) => (await agency.staff.get(resumeUrl)).body;
const post = ({ id }, action, body) =>
  agency.staff.post(`/api/admin/applications/${id}/${action}`, body);

test('applying waits for an import of the same person, and for nobody else', async () => {
  const [role, email] = [await addAdvert(agency), newEmail()];
  const importing = agency.db.dataSource.createQueryRunner();
  await importing.startTransaction();
  const [{ id }] = await importing.query(
    `INSERT INTO candidates (created_at, updated_at, full_name, email)
     VALUES (now(), now(), 'Sam Okafor', $1) RETURNING id`,
    [email],
  );
  const waiting = apply(agency, role, applicant({ email }));
  try {
    const blocked = `SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event = 'transactionid'`;
    while ((await agency.db.query(blocked)).length === 0);
    const strangers = await atOnce(3, () => apply(agency, role, applicant()));
    expect(strangers.map(({ status }) => status)).toEqual([200, 200, 200]);
  } finally {
    await importing.commitTransaction();
    await importing.release();
  }
  expect((await waiting).status).toBe(200);
  expect((await applicationsTo(role)).at(-1).candidateId).toBe(id);
});

test('strangers apply while more people than the route has places wait for an import', async () => {
  const [role, emails] = [await addAdvert(agency), Array.from({ length: 6 }, newEmail)];
  const importing = agency.db.dataSource.createQueryRunner();
  await importing.startTransaction();
  await importing.query(
    `INSERT INTO candidates (created_at, updated_at, full_name, email)
     SELECT now(), now(), 'Sam Okafor', unnest($1::text[])`,
    [emails],
  );
  const waiting = Promise.all(emails.map((email) => apply(agency, role, applicant({ email }))));
  try {
    const blocked = `SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event = 'transactionid'`;
    while ((await agency.db.query(blocked)).length < 2);
    const strangers = await atOnce(3, () => apply(agency, role, applicant()));
    expect(strangers.map(({ status }) => status)).toEqual([200, 200, 200]);
  } finally {
    await importing.commitTransaction();
    await importing.release();
  }
  expect((await waiting).map(({ status }) => status)).toEqual(emails.map(() => 200));
  expect(await applicationsTo(role)).toHaveLength(9);
});

test('each role is acknowledged once a day, and an address cannot be flooded', async () => {
  const email = newEmail();
  const roles = [await addAdvert(agency), await addAdvert(agency, { title: 'Bookkeeper' })];
  const subjects = async () => {
    await agency.deliverMail();
    return agency.mailbox.to(email).map(({ subject }) => subject.split(' for ')[1]);
  };
  for (const role of roles) await apply(agency, role, applicant({ email }));
  await apply(agency, roles[0], applicant({ email, experience: 'I forgot to say' }));
  expect((await subjects()).sort()).toEqual(['Bookkeeper', 'Solar Consultant']);

  for (const fullName of ['Ada Ng', 'Bo Ng', 'Cy Ng', 'Di Ng'])
    await apply(agency, roles[0], applicant({ email, fullName }));
  expect(await subjects()).toHaveLength(4);
  await agency.wait(DAY);
  await apply(agency, roles[0], applicant({ email }));
  expect(await subjects()).toHaveLength(4);
  await apply(agency, roles[0], applicant({ email, yearsExperience: 4 }));
  expect(await subjects()).toHaveLength(5);
});

describe('two names from one address', () => {
  let families = 0;

  async function family() {
    const [role, email] = [await addAdvert(agency), newEmail()];
    await apply(agency, role, applicant({ email, fullName: 'Hal Rivers' }), 'Hal’s resume');
    // Or she would be known, by name and phone, as an earlier test's Tess.
    const phone = `0491 570 00${++families}`;
    const asTess = applicant({ email, phone, fullName: 'Tess Rivers', experience: 'Payroll' });
    await apply(agency, role, asTess, 'Tess’s resume');
    const [hal, tess] = await applicationsTo(role);
    return { role, email, asTess, hal, tess };
  }

  async function candidateOnApplyingAgain(answers) {
    const role = await addAdvert(agency);
    await apply(agency, role, answers);
    const [{ candidateId, addressHolder }] = await applicationsTo(role);
    return { candidateId, addressHolder };
  }

  test('are put to staff, and shortlisting the second gives the second', async () => {
    const { role, hal, tess } = await family();
    const match = await addMatch(agency, role, { id: tess.candidateId });
    expect([match.candidate.fullName, await textAt(match)]).toEqual([
      'Tess Rivers',
      'Tess’s resume',
    ]);
    expect(await candidateOf(hal)).toMatchObject({ fullName: 'Hal Rivers', experience: null });
    expect([hal.addressHolder, tess.addressHolder]).toEqual([
      null,
      { id: hal.candidateId, fullName: 'Hal Rivers' },
    ]);
    const asked = await agency.staff.list('/api/alerts', { q: 'Tess Rivers applied' });
    expect(asked[0].message).toContain('from another candidate’s address');
  });

  test('are each left out of the other’s download', async () => {
    const { hal, tess } = await family();
    const download = async ({ candidateId }) =>
      JSON.stringify(
        (await agency.staff.get(`/api/admin/candidates/${candidateId}/personal-data`)).body,
      );
    const texts = [await download(hal), await download(tess)];
    expect(texts.map((text) => [...new Set(text.match(/(Hal|Tess) Rivers/g))])).toEqual([
      ['Hal Rivers'],
      ['Tess Rivers'],
    ]);
  });

  test.each([true, false])('stay as staff decide (same person: %s)', async (isSamePerson) => {
    const { asTess, hal, tess } = await family();
    const settled = { candidateId: (isSamePerson ? hal : tess).candidateId, addressHolder: null };
    for (const { body } of await atOnce(2, () => post(tess, 'identify', { isSamePerson })))
      expect(body).toMatchObject(settled);
    expect((await post(tess, 'identify', { isSamePerson: !isSamePerson })).status).toBe(409);
    expect(await candidateOnApplyingAgain(asTess)).toEqual(settled);
  });

  test('that were stored on one record can be parted', async () => {
    const { role, hal, tess } = await family();
    await agency.staff.post(`/api/admin/candidates/${hal.candidateId}/merge`, {
      otherId: tess.candidateId,
    });
    const entry = { candidateId: hal.candidateId, jobRoleId: role.id, applicationId: tess.id };
    expect((await agency.staff.post('/api/admin/matches', entry)).status).toBe(409);

    const { body: parted } = await post(tess, 'identify', { isSamePerson: false });
    const [his, hers] = [await candidateOf(hal), await candidateOf(parted)];
    expect(hers).toMatchObject({ fullName: 'Tess Rivers', email: null, experience: 'Payroll' });
    expect([await textAt(his), await textAt(hers)]).toEqual(['Hal’s resume', 'Tess’s resume']);
    expect(await historyOf(agency, { candidateId: hers.id })).toContainEqual(
      expect.objectContaining({ summary: 'Tess Rivers applied for Solar Consultant' }),
    );
  });
});

test('new details are offered, and only those that staff take reach the record', async () => {
  const [first, second, email] = [await addAdvert(agency), await addAdvert(agency), newEmail()];
  await apply(agency, first, applicant({ email }));
  const moved = { email, fullName: 'SAM OKAFOR', phone: '0491 570 006', location: 'Perth, WA' };
  await apply(agency, second, applicant(moved));
  const [application] = await applicationsTo(second);
  expect(application.newDetails).toEqual([
    { field: 'phone', held: '0491 570 157', given: '0491 570 006' },
    { field: 'location', held: 'Geelong, VIC', given: 'Perth, WA' },
  ]);

  expect((await post(application, 'take-details', { fields: ['email'] })).status).toBe(400);
  expect((await post(application, 'take-details', { fields: ['phone'] })).body.newDetails).toEqual(
    [],
  );
  expect(await candidateOf(application)).toMatchObject({
    phone: '0491 570 006',
    location: 'Geelong, VIC',
  });
  expect(await applicationsTo(first)).toMatchObject([{ newDetails: [] }]);
});

describe('confirming a resume for a known address', () => {
  async function confirm(person) {
    const { id } = await created(agency.staff.post('/api/admin/resumes', formOf({}, newEmail())));
    return agency.staff.post(`/api/admin/resumes/${id}/confirm`, person);
  }

  test('saves what staff confirm, and a blank erases nothing', async () => {
    const held = { email: newEmail(), location: 'Geelong, VIC' };
    const { id } = await addCandidate(agency, { ...held, fullName: 'Sam Okafr', phone: '1' });
    const newer = { fullName: 'Samuel Okafor', phone: '0491 570 006' };
    const { body } = await confirm({ ...newer, email: held.email, location: null });
    expect(body).toMatchObject({ id, ...held, ...newer });
  });

  test('can refuse another name, or make it a candidate of its own', async () => {
    const { id, email } = await addCandidate(agency, { fullName: 'Hal Rivers', email: newEmail() });
    const tess = { fullName: 'Tess Rivers', email };
    expect((await confirm({ ...tess, ifNameDiffers: 'refuse' })).status).toBe(409);
    const { body } = await confirm({ ...tess, ifNameDiffers: 'separate' });
    expect(body).toMatchObject({ fullName: 'Tess Rivers', email: null });
    expect(await candidateOf({ candidateId: id })).toMatchObject({
      fullName: 'Hal Rivers',
      resumeId: null,
    });
  });
});

describe('deleting', () => {
  const resumesOf = async ({ candidateId }) =>
    (await agency.staff.list('/api/admin/resumes', { candidateId })).map(({ name }) => name).sort();
  const removeAll = (list, ids) => agency.staff.post(`/api/admin/${list}/bulk-delete`, { ids });

  test('an application takes its files, and the next one becomes the main resume', async () => {
    const [role, other, answers] = [await addAdvert(agency), await addAdvert(agency), applicant()];
    await apply(agency, role, answers, 'a', 'a.txt');
    await apply(agency, other, answers, 'b', 'b.txt');
    await apply(agency, role, answers, 'c', 'c.txt');
    const [[first], [second]] = [await applicationsTo(role), await applicationsTo(other)];
    await agency.staff.delete(`/api/admin/applications/${first.id}`);
    expect(await resumesOf(first)).toEqual(['b.txt']);
    expect((await candidateOf(first)).resumeUrl).toBe(second.resumeUrl);
  });

  test('applications leaves only the files that something else needs', async () => {
    const [role, other, answers] = [await addAdvert(agency), await addAdvert(agency), applicant()];
    const all = [];
    for (const name of ['junk', 'chosen', 'shortlisted', 'reused', 'more junk']) {
      await apply(agency, role, answers, name, `${name}.txt`);
      const [sent] = await applicationsTo(role);
      if (name === 'chosen') await agency.staff.post(`/api/admin/resumes/${sent.resumeId}/choose`);
      if (name === 'shortlisted')
        await addMatch(agency, role, { id: sent.candidateId }, { applicationId: sent.id });
      all.push(sent);
    }
    await apply(agency, other, answers, 'reused');
    await apply(agency, other, answers, 'newer', 'newer.txt');

    const ids = [all[0].id];
    expect((await removeAll('applications', ids)).body).toEqual({ count: 1 });
    expect((await removeAll('applications', ids)).body).toEqual({ count: 0 });
    expect(await resumesOf(all[0])).toEqual([
      'chosen.txt',
      'newer.txt',
      'reused.txt',
      'shortlisted.txt',
    ]);
  });

  test('candidates takes their files, and one who was placed stops it all', async () => {
    const role = await addAdvert(agency);
    for (const fullName of ['Ada Ng', 'Bo Ng', 'Cy Ng'])
      await apply(agency, role, applicant({ fullName }), fullName);
    const [ada, bo, cy] = await applicationsTo(role);
    const match = await addMatch(agency, role, { id: cy.candidateId });
    await agency.staff.put(`/api/admin/matches/${match.id}`, { status: 'hired' });
    const startDate = agency.clock
      .in(9 * DAY)
      .toISOString()
      .slice(0, 10);
    await created(
      agency.staff.post('/api/admin/placements', {
        matchId: match.id,
        startDate,
        feeCents: 3500_00,
      }),
    );

    const ids = [ada, bo, cy].map(({ candidateId }) => candidateId);
    expect((await removeAll('candidates', ids)).body.message).toContain('Cy Ng cannot be deleted');
    expect(await resumesOf(ada)).toHaveLength(1);
    expect((await removeAll('candidates', ids.slice(0, 2))).body).toEqual({ count: 2 });
    for (const { resumeUrl } of [ada, bo])
      expect((await agency.staff.get(resumeUrl)).status).toBe(404);
  });
});
