import { addDays, calendarDate, MINUTE } from '../../../src/shared/dates.js';
import { LIBRARY } from '../../../src/shared/questions.js';
import { useAgency } from '../../support/agency.js';
import {
  addAdvert,
  addMatch,
  applicant,
  apply,
  presentAll,
  share,
  signInToPortal,
} from '../../support/hiring.js';
import { addCandidate, created, historyOf, newEmail } from '../../support/records.js';
import { formOf } from '../../support/resumes.js';

const agency = useAgency();

const rolePath = ({ id }) => `/api/admin/job-roles/${id}`;
const publish = (role, body) => agency.staff.put(`${rolePath(role)}/advert`, body);
const ask = (role, questions, more) =>
  agency.staff.put(`${rolePath(role)}/questions`, { questions, ...more });
const pageOf = async ({ slug }) => (await agency.stranger.get(`/jobs/${slug}`)).body;
const postingIn = (html) => JSON.parse(html.match(/ld\+json">(.*?)<\/script>/s)[1]);
const applicationsTo = ({ id }) =>
  agency.staff.list('/api/admin/applications', { jobRoleId: id }, { sort: ['id', 'ASC'] });
const move = ({ id }, stage) => agency.staff.put(`/api/admin/applications/${id}`, { stage });

const fromLibrary = (topic, more) => ({ topic, ...LIBRARY[topic], ...more });
const QUESTIONS = [
  fromLibrary('licence', { accepted: ['Yes'] }),
  fromLibrary('pay', { max: 87_654 }),
  { kind: 'choice', text: 'When can you work?', choices: ['Days', 'Nites'], accepted: ['Nites'] },
  { kind: 'text', text: 'Why this role?' },
];

const addScreeningAdvert = async (fields) =>
  (await ask(await addAdvert(agency, fields), QUESTIONS)).body;

const answering = ({ questions }, ...answers) => ({
  answers: JSON.stringify(answers.map((answer, at) => ({ questionId: questions[at].id, answer }))),
});
const flagsOf = ({ answers, missesMustHave }) => [
  missesMustHave,
  answers.map((one) => one.isMissed),
];

describe('an advert', () => {
  test('keeps simple formatting and nothing that runs, and a plain edit replaces it', async () => {
    const role = await addAdvert(agency);
    const advertHtml = '<p><b>Sell</b> solar</p><ul><li>Car</li></ul>';
    const hostile = '<script>go()</script><img src=x onerror=go()>';
    const { body } = await publish(role, {
      advertHtml: advertHtml.replace('<p>', '<p onclick="go()">') + hostile,
      commission: 'Uncapped commission',
      onTargetEarnings: '130k',
    });
    const clean = '<p><strong>Sell</strong> solar</p><ul><li>Car</li></ul>';
    expect(body).toMatchObject({ advertHtml: clean, advert: 'Sell solar\n\n- Car' });
    const page = await pageOf(role);
    expect(page).toContain(`<div class="job-advert">${clean}</div>`);
    expect(page).toContain('<meta name="description" content="Sell solar Car"');
    expect(postingIn(page)).toMatchObject({
      description: clean,
      incentiveCompensation: 'Uncapped commission. On-target earnings of $130,000',
    });

    const kept = await publish(role, { advert: body.advert, showsSalary: false });
    expect(kept.body).toMatchObject({ advertHtml: clean, onTargetEarnings: 130_000 });
    const plain = await publish(role, { ...kept.body, advert: 'New words' });
    expect(plain.body).toMatchObject({ advert: 'New words', advertHtml: null });
    expect((await publish(role, { advertHtml: hostile })).body.errors).toEqual({
      advertHtml: 'Advert is required',
    });
  });

  test('gives away an unnamed client in no formatting, link, commission or question', async () => {
    const role = await addAdvert(agency);
    const choice = { kind: 'choice', text: 'Last employer?', choices: ['Sunward Solar', 'Other'] };
    for (const { body } of [
      await publish(role, { advertHtml: '<p>Sun<em>ward</em> Solar</p>' }),
      await publish(role, { advertHtml: '<p><a href="https://example.com">Sunward</a> Solar</p>' }),
      await publish(role, { advertHtml: '<p><a href="https://sunwardsolar.example">Us</a></p>' }),
      await publish(role, { commission: 'The Sunward Solar bonus' }),
      await ask(role, [choice]),
    ])
      expect(body.message).toContain('names Sunward Solar');

    await agency.staff.delete(`${rolePath(role)}/advert`);
    await ask(role, [choice]);
    expect((await publish(role, {})).body.message).toContain('A question names Sunward Solar');
  });

  test('is open until the end of its closing date in the agency’s time zone', async () => {
    const { timeZone } = (await agency.stranger.get('/api/site-content')).body;
    const today = calendarDate(agency.clock.now(), timeZone);
    const role = await addAdvert(agency, {}, { closesOn: today });
    expect((await publish(role, { closesOn: addDays(today, -1) })).body.errors.closesOn).toContain(
      'has passed',
    );
    const end = Date.parse(postingIn(await pageOf(role)).validThrough);
    expect([0, 1_000].map((later) => calendarDate(new Date(end + later), timeZone))).toEqual([
      today,
      addDays(today, 1),
    ]);

    await agency.wait(Math.max(0, end - agency.clock.now() - MINUTE));
    expect((await apply(agency, role, applicant())).status).toBe(200);
    await agency.wait(2 * MINUTE);
    expect((await apply(agency, role, applicant())).body.message).toMatch(
      /^Applications for this role closed on \d/,
    );
    for (const path of ['/jobs', '/api/jobs', '/sitemap.xml', `/jobs/${role.slug}`])
      expect((await agency.stranger.get(path)).bytes.toString()).not.toMatch(
        new RegExp(`JobPosting|/jobs/${role.slug}[<"]|"slug":"${role.slug}"`),
      );
  });
});

describe('questions', () => {
  test('flag a missed must-have, which the public cannot tell from any other', async () => {
    const role = await addScreeningAdvert();
    const { body: job } = await agency.stranger.get(`/api/jobs/${role.slug}`);
    expect(job.questions.map(({ text }) => text)).toEqual(QUESTIONS.map(({ text }) => text));
    expect(JSON.stringify(job) + (await pageOf(role))).not.toMatch(/accepted|87,?654|"max"/);

    const replies = [
      await apply(agency, role, applicant(answering(role, 'yes', '$80,000', 'Nites', 'I like it'))),
      await apply(agency, role, applicant(answering(role, 'No', '90k', '', null))),
      await apply(agency, role, applicant()),
    ];
    expect(new Set(replies.map(({ body }) => JSON.stringify(body))).size).toBe(1);
    const all = await applicationsTo(role);
    expect(all.map(flagsOf)).toEqual([
      [false, [false, false, false, false]],
      [true, [true, true]],
      [false, []],
    ]);
    expect(all.map(({ stage }) => stage)).toEqual(['new', 'new', 'new']);
    expect(all[0].answers[1]).toMatchObject({ topic: 'pay', answer: '80000' });
  });

  test('on pay count in the score until the record has a figure, and stay as they were shared', async () => {
    const role = await addScreeningAdvert({ salaryMax: 80_000, skills: ['Solar sales'] });
    const first = applicant({ ...answering(role, 'Yes', '90,000.40'), experience: 'Solar sales' });
    await apply(agency, role, first);
    const [{ candidateId, score }] = await applicationsTo(role);
    const match = await addMatch(agency, role, { id: candidateId });
    await share(agency, role);
    const reasons = async () => JSON.stringify(await applicationsTo(role));
    expect(await reasons()).toContain('$10,000 over budget');

    await agency.wait(MINUTE);
    await apply(agency, role, { ...first, ...answering(role, 'Yes', '70k') });
    expect(await reasons()).toContain('within budget');
    expect((await agency.staff.get(`/api/admin/matches/${match.id}`)).body.matchScore).toBe(score);
    await agency.staff.put(`/api/admin/candidates/${candidateId}`, { expectedSalary: 85_000 });
    expect(await reasons()).toContain('$5,000 over budget');
  });

  test('refuse an answer that cannot be read, by its question', async () => {
    const role = await addScreeningAdvert();
    const { body } = await apply(agency, role, applicant(answering(role, 'Maybe', 'Lots')));
    expect(Object.keys(body.errors)).toEqual(
      role.questions.slice(0, 2).map(({ id }) => `answers.${id}`),
    );
    for (const answers of ['[', '{}', '[1]', `${'['.repeat(9_000)}${']'.repeat(9_000)}`])
      expect((await apply(agency, role, applicant({ answers }))).status).toBe(400);
    expect(await applicationsTo(role)).toEqual([]);
  });

  test('can be changed with no answer lost, and everyone is flagged afresh', async () => {
    const role = await addScreeningAdvert();
    await apply(agency, role, applicant(answering(role, 'No', '80k', 'Nites')));
    const [licence, pay, shifts] = role.questions;
    const respelt = { ...shifts, choices: ['Days', 'Nights'], accepted: ['Nights'] };
    await ask(role, [respelt, { ...pay, text: 'Base pay?', max: 75_000 }]);
    const [changed] = await applicationsTo(role);
    expect(flagsOf(changed)).toEqual([true, [false, true, false]]);
    expect(changed.answers.map(({ question, answer }) => [question, answer])).toEqual([
      [licence.text, 'No'],
      [pay.text, '80000'],
      [shifts.text, 'Nites'],
    ]);

    expect((await ask(role, [], { updatedAt: role.updatedAt })).status).toBe(409);
    await ask(role, [{ ...pay, max: null }]);
    expect((await applicationsTo(role))[0].missesMustHave).toBe(false);
  });

  test('that make no sense are refused', async () => {
    const role = await addScreeningAdvert();
    const [licence, pay, shifts, why] = role.questions;
    for (const [questions, field] of [
      [[licence, licence], '1.id'],
      [[licence, fromLibrary('licence')], '1.text'],
      [[{ ...why, kind: 'number' }], '0.kind'],
      [[{ ...shifts, choices: ['Nites'] }], '0.choices'],
      [[{ ...why, accepted: ['Money'] }], '0.accepted'],
      [[{ ...pay, min: 90_000 }], '0.max'],
    ])
      expect(Object.keys((await ask(role, questions)).body.errors)).toEqual([`questions.${field}`]);
  });
});

describe('applying twice', () => {
  test('updates the one application, keeps both in history, and tells staff of a change', async () => {
    const role = await addScreeningAdvert();
    const first = applicant({
      ...answering(role, 'No', '80k'),
      utm_source: 'seek',
      experience: 'Solar',
    });
    await apply(agency, role, first, 'My career');
    const [before] = await applicationsTo(role);
    await move(before, 'to_call');
    const second = applicant({
      ...answering(role, 'Yes'),
      email: first.email,
      phone: '0491 570 006',
      utm_source: 'indeed',
    });
    await apply(agency, role, second);
    await apply(agency, role, second, 'My career');

    const { id, candidateId, resumeId } = before;
    expect(await applicationsTo(role)).toMatchObject([
      {
        id,
        resumeId,
        stage: 'to_call',
        source: 'seek',
        phone: second.phone,
        experience: 'Solar',
        answers: [{ answer: 'Yes' }, { answer: '80000' }],
        missesMustHave: false,
      },
    ]);
    const sent = (await historyOf(agency, { candidateId })).filter(
      ({ kind }) => kind === 'submission',
    );
    expect(sent.map((entry) => JSON.stringify(entry))).toEqual([
      expect.stringMatching(/^(?=.*licence\? No)(?=.*0491 570 157)/),
      expect.stringMatching(/^(?=.*again)(?=.*licence\? Yes)(?=.*0491 570 006)/),
    ]);
    expect(await agency.staff.list('/api/alerts', { q: first.email })).toHaveLength(2);

    const { body: review } = await agency.staff.get(`/api/admin/applications/${id}/review`);
    expect(review.earlierApplications).toMatchObject([{ resumeUrl: before.resumeUrl }]);

    const dataPath = `/api/admin/candidates/${candidateId}/personal-data`;
    expect((await agency.staff.get(dataPath)).body.earlierSubmissions).toMatchObject([
      { phone: first.phone, answers: [{ answer: 'No' }, { answer: '80000' }] },
    ]);
  });

  test('joins someone whom staff added, and moves only someone who had withdrawn', async () => {
    const [role, email] = [await addAdvert(agency), newEmail()];
    const { id: candidateId } = await addCandidate(agency, { fullName: 'Sam Okafor', email });
    const added = await created(
      agency.staff.post('/api/admin/applications', { candidateId, jobRoleId: role.id }),
    );
    for (const [stage, yearsExperience, after] of [
      ['screened', 1, 'screened'],
      ['rejected', 2, 'rejected'],
      ['withdrawn', 2, 'new'],
    ]) {
      await move(added, stage);
      await apply(agency, role, applicant({ email, yearsExperience }));
      expect(await applicationsTo(role)).toMatchObject([
        { id: added.id, source: 'pool', stage: after, yearsExperience },
      ]);
    }
  });

  test('changes nothing that a client sees, even for someone who had withdrawn', async () => {
    const role = await addAdvert(agency, { skills: ['Solar sales', 'HubSpot'] });
    const first = applicant({ experience: 'Solar sales' });
    await apply(agency, role, first);
    const [application] = await applicationsTo(role);
    await agency.staff.put(`/api/admin/candidates/${application.candidateId}`, {
      skills: ['Welding'],
    });
    const match = await addMatch(agency, role, { id: application.candidateId });
    await presentAll(agency, role);
    const portal = await signInToPortal(agency, {
      ...role.clientCompany,
      id: role.clientCompanyId,
    });
    const seen = async () => (await portal.get('/api/portal')).body.roles;
    const scoreOf = async () =>
      (await agency.staff.get(`/api/admin/matches/${match.id}`)).body.matchScore;
    const [before, score] = [await seen(), await scoreOf()];

    await agency.wait(MINUTE);
    for (const experience of ['Nothing', 'Solar sales and HubSpot']) {
      await apply(agency, role, { ...first, experience, location: 'Perth, WA' }, experience);
      expect([await seen(), await scoreOf()]).toEqual([before, score]);
    }
    expect(JSON.stringify(before)).toContain(`"matchScore":${score}`);
    expect((await applicationsTo(role))[0].score).not.toBe(score);

    await move(application, 'withdrawn');
    const withdrawn = await seen();
    await apply(agency, role, first);
    expect([await seen(), (await applicationsTo(role))[0].stage]).toEqual([withdrawn, 'new']);
  });

  test('is carried by a merge, and goes with an erasure', async () => {
    const [role, first] = [await addAdvert(agency), applicant({ experience: 'Sold zeppelins' })];
    await apply(agency, role, first);
    await apply(agency, role, { ...first, experience: 'Sold solar' });
    const [{ candidateId: otherId }] = await applicationsTo(role);
    const { id } = await addCandidate(agency, { fullName: 'Sam Okafor', email: newEmail() });
    const path = `/api/admin/candidates/${id}`;
    await agency.staff.post(`${path}/merge`, { otherId });
    expect((await agency.staff.get(`${path}/personal-data`)).body.earlierSubmissions).toHaveLength(
      1,
    );

    expect((await agency.staff.delete(`${path}/personal-data`)).status).toBe(200);
    expect(
      await agency.db.query(`SELECT FROM earlier_submissions WHERE experience = 'Sold zeppelins'`),
    ).toEqual([]);
  });
});

test('the source is read from the form, the campaign or the query, and never refused', async () => {
  const role = await addAdvert(agency);
  const path = `/api/jobs/${role.slug}/applications`;
  await apply(agency, role, applicant({ utm_source: ' SEEK\0 ' }));
  await apply(agency, role, applicant({ 'campaign[utm_source]': 'Indeed' }));
  await agency.stranger.post(path, applicant({ campaign: { utm_source: 'LinkedIn' } }));
  await agency.stranger.post(`${path}?utm_source=Referral&utm_source=x`, formOf(applicant()));
  await apply(agency, role, applicant({ utm_source: 'X'.repeat(5_000) }));
  await agency.stranger.post(path, applicant({ utm_source: { odd: 1 }, campaign: 7 }));
  expect((await applicationsTo(role)).map(({ source }) => source)).toEqual([
    'seek',
    'indeed',
    'linkedin',
    'referral',
    'x'.repeat(50),
    'website',
  ]);
});
