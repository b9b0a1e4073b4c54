import { InterviewMailsTask } from '../../src/modules/shortlists/interviews/interview-mails.task.js';
import { addDays, calendarDate } from '../../src/shared/dates.js';
import { PRESENTATION_LIMITS } from '../../src/shared/shortlists.js';
import { useAgency } from '../support/agency.js';
import { goTo, runInvoicing, setUpBilling } from '../support/billing.js';
import {
  addOpenRole,
  addPresented,
  hoursAfter,
  interviewPathOf,
  mailsTo,
} from '../support/booking.js';
import { addMatch, applicant, apply, present, share, signInToPortal } from '../support/hiring.js';
import { pagesOfPdf, textOfPdf } from '../support/pdf.js';
import { addCandidate, atOnce, everyTable, newEmail } from '../support/records.js';
import { formOf } from '../support/resumes.js';

const agency = useAgency();
beforeAll(() => setUpBilling(agency));

const cardsOf = async (portal, role) =>
  (await portal.get(`/api/portal?role=${role.id}`)).body.roles[0].matches;
const pathOf = (role, { id }) => `/api/admin/job-roles/${role.id}/presentations/${id}`;

async function ok(call) {
  const { status, body } = await call;
  if (status >= 300) throw new Error(`${status}: ${body.message}`);
  return body;
}

test('nothing private reaches a client, in any response, mail, calendar entry or PDF', async () => {
  const planted = [];
  const mark = (name) => planted.at(planted.push(`zzprivate${name}`) - 1);
  const { staff, stranger } = agency;
  const { role, client, portal, hours } = await addOpenRole(agency);
  const rolePath = `/api/admin/job-roles/${role.id}`;
  await ok(staff.put(rolePath, { notes: mark('rolenote'), skills: ['Solar sales'] }));
  await ok(staff.put(rolePath, { tags: [mark('roletag')] }));
  await ok(
    staff.put(`/api/admin/client-companies/${client.id}`, {
      notes: mark('clientnote'),
      tags: [mark('clienttag')],
    }),
  );
  const { questions } = await ok(
    staff.put(`${rolePath}/questions`, { questions: [{ kind: 'text', text: 'Why leave?' }] }),
  );
  const advert = await ok(staff.put(`${rolePath}/advert`, { advert: 'Sell solar.' }));

  const email = `${mark('address')}@example.com`;
  const typed = applicant({
    email,
    phone: '0491 579 760',
    location: mark('location'),
    experience: `My boss is a nightmare ${mark('experience')}`,
    answers: JSON.stringify([{ questionId: questions[0].id, answer: mark('answer') }]),
  });
  await ok(
    apply(agency, advert, typed, `Solar sales ${mark('resume')}`, `${mark('filename')}.txt`),
  );
  await ok(apply(agency, advert, applicant({ fullName: `Other ${mark('rival')}` })));
  await agency.readResumes();
  const [application] = await staff.list('/api/admin/applications', {
    jobRoleId: role.id,
    q: 'Okafor',
  });
  const candidate = { id: application.candidateId };
  const [own, person] = [
    `/api/admin/applications/${application.id}`,
    `/api/admin/candidates/${candidate.id}`,
  ];
  await ok(staff.put(own, { notes: mark('applicationnote') }));
  for (const field of ['results', 'currentPay', 'expectedPay', 'notice', 'availability', 'notes'])
    await ok(
      staff.put(`${own}/phone-screen/entry`, {
        field,
        value: mark(`screen${field.toLowerCase()}`),
      }),
    );
  const record = {
    notes: mark('candidatenote'),
    skills: [mark('skill')],
    tags: [mark('candidatetag')],
    currentSalary: 71_717,
    expectedSalary: 82_828,
  };
  await ok(staff.put(person, record));
  await ok(
    staff.post('/api/admin/calls', {
      about: { type: 'candidate', ...candidate },
      outcome: 'spoke',
      note: mark('call'),
    }),
  );
  await ok(
    staff.post(
      `${person}/documents`,
      formOf({ kind: 'other' }, mark('document'), `${mark('documentname')}.txt`),
    ),
  );
  await ok(
    staff.post(`${person}/right-to-work-checks`, {
      result: 'unrestricted',
      method: 'vevo',
      note: mark('visa'),
    }),
  );
  const referee = await ok(
    staff.post(`${person}/referees`, {
      fullName: mark('referee'),
      email: `${mark('refereeaddress')}@example.com`,
      relationship: 'manager',
    }),
  );
  const reference = {
    workedTogether: mark('together'),
    strengths: mark('strengths'),
    improvements: mark('weakness'),
    wouldRehire: 'yes',
  };
  await ok(staff.post(`/api/admin/referees/${referee.id}/reference`, reference));

  const seen = [];
  const asClient = async (call) => {
    const { body, bytes, headers } = await call;
    const isPdf = headers.get('content-type') === 'application/pdf';
    seen.push(
      JSON.stringify([...headers]),
      isPdf ? `${await textOfPdf(bytes)} ${bytes.toString('latin1')}` : JSON.stringify(body),
    );
    return body;
  };
  // A draft with no consent is shared by name alone.
  const { matchId } = await ok(
    present(agency, role, candidate, { pitch: mark('draft'), consent: null }),
  );
  await share(agency, role);
  const entry = `/api/portal/matches/${matchId}`;
  const readAll = async () => {
    const { agreements, invoices } = await asClient(portal.get('/api/portal/documents'));
    const files = [
      ...agreements.map(({ id }) => `agreements/${id}/pdf`),
      ...invoices.map(({ id }) => `invoices/${id}/pdf`),
    ];
    const reads = Object.entries(agency.document.paths)
      .filter(([path, { get }]) => get?.['x-for-clients'] && !path.endsWith('/pdf'))
      .map(([path]) => path.replace('matches/{id}', `matches/${matchId}`).replace('{id}', role.id));
    expect(reads.length).toBeGreaterThan(6);
    for (const path of [...reads, ...files.map((file) => `/api/portal/${file}`)])
      await asClient(portal.get(path));
  };
  await agency.sealDue();
  await readAll();

  const chosen = {
    pitch: 'Top of her team two years running.',
    includesResume: false,
    includesChecks: true,
    includesScore: true,
    includesContactDetails: false,
  };
  await ok(present(agency, role, candidate, chosen));
  await asClient(portal.post(`${entry}/notes`, { content: 'Why is she leaving?' }));
  await ok(staff.post(`/api/admin/matches/${matchId}/notes`, { content: 'For more leads.' }));
  await asClient(portal.put(entry, { status: 'book_interview' }));
  const link = await interviewPathOf(agency, email);
  await ok(stranger.post(`${link}/more-times`, { message: mark('moretimes') }));
  await ok(stranger.put(`${link}/time`, { startsAt: hours[0] }));
  await ok(stranger.post(`${link}/cancel`, { message: mark('cancelling') }));
  await ok(stranger.put(`${link}/time`, { startsAt: hours[1] }));
  for (const after of [-20, 1]) {
    await goTo(agency, hoursAfter(hours[1], after));
    await agency.app.get(InterviewMailsTask).run();
  }
  const hostsLink = await interviewPathOf(agency, client.email);
  await asClient(stranger.put(`${hostsLink}/verdict`, { verdict: 'yes' }));
  const startDate = addDays(calendarDate(agency.clock.now(), 'Australia/Melbourne'), 1);
  for (const isAccepted of [false, true]) {
    const { offer } = await asClient(
      stranger.post(`${hostsLink}/offer`, { salary: 80_000, startDate }),
    );
    await ok(
      stranger.post(`${link}/offer/answer`, {
        offerId: offer.id,
        isAccepted,
        message: isAccepted ? null : mark('declining'),
      }),
    );
  }
  await goTo(agency, hoursAfter(hours[1], 50));
  await runInvoicing(agency);
  await asClient(stranger.get(hostsLink));
  await readAll();
  const mails = await mailsTo(agency, client.email);
  for (const { subject, text, html, attachments } of mails) {
    seen.push(subject, text, html);
    for (const { filename, contentType, content } of attachments)
      seen.push(
        filename,
        contentType === 'application/pdf'
          ? await textOfPdf(content)
          : content.toString().replace(/\r\n /g, ''),
      );
  }

  const [shown, stored] = [
    seen.join('\n').toLowerCase(),
    JSON.stringify(await everyTable(agency.db)),
  ];
  const inFiles = ['zzprivatedocument'];
  expect(planted.filter((marker) => !stored.includes(marker) && !inFiles.includes(marker))).toEqual(
    [],
  );
  expect(shown.match(/zzprivate\w*|nightmare|579 760|\b71,?717\b|\b82,?828\b/g)).toBeNull();
  for (const words of [
    'top of her team',
    '1 reference checked',
    'candidate profile',
    'tax invoice',
    'begin:vcalendar',
    'how did it go',
  ])
    expect(shown).toContain(words);
});

test('the preview is what the client gets, and later edits to the candidate do not reach them', async () => {
  const { role, portal } = await addOpenRole(agency);
  const candidate = await addCandidate(agency, { email: newEmail(), phone: '0491 570 157' });
  await agency.staff.post(
    `/api/admin/candidates/${candidate.id}/resumes`,
    formOf({}, 'A resume', 'hate my job.txt'),
  );
  const match = await addMatch(agency, role, candidate);
  const chosen = {
    pitch: 'Worth meeting.',
    payExpectation: '$80,000',
    includesResume: true,
    includesContactDetails: true,
  };
  const preview = await ok(agency.staff.post(`${pathOf(role, candidate)}/preview`, chosen));
  expect(await cardsOf(portal, role)).toEqual([]);
  await ok(
    agency.staff.put(pathOf(role, candidate), { ...chosen, consent: 'phone', shares: true }),
  );
  await agency.staff.put(`/api/admin/candidates/${candidate.id}`, {
    phone: '0491 570 158',
    experience: 'New words',
  });
  expect(await cardsOf(portal, role)).toMatchObject([preview]);
  expect(preview.candidate).toMatchObject({
    phone: '0491 570 157',
    experienceSummary: 'Worth meeting.',
  });
  const resume = await portal.get(`/api/portal/matches/${match.id}/resume`);
  expect([resume.body, resume.headers.get('content-disposition').includes('hate')]).toEqual([
    'A resume',
    false,
  ]);
});

test('a first draft starts from the screening notes, and presenting needs consent and happens once', async () => {
  const { role, client } = await addOpenRole(agency);
  const candidate = await addCandidate(agency, { email: newEmail() });
  const { id } = await ok(
    agency.staff.post('/api/admin/applications', { candidateId: candidate.id, jobRoleId: role.id }),
  );
  for (const [field, value] of Object.entries({
    results: 'Closed a third.',
    expectedPay: '80k',
    currentPay: '60k',
  }))
    await agency.staff.put(`/api/admin/applications/${id}/phone-screen/entry`, { field, value });
  const draft = await ok(agency.staff.get(pathOf(role, candidate)));
  expect(draft).toMatchObject({
    pitch: 'Closed a third.',
    payExpectation: null,
    available: { payExpectation: '80k' },
    includesResume: false,
    includesContactDetails: false,
    updatedAt: null,
  });

  const save = (others) =>
    agency.staff.put(pathOf(role, candidate), { ...draft, shares: true, ...others });
  expect((await save()).body.errors).toEqual({
    consent: 'Record how they agreed to be put forward',
  });
  expect((await atOnce(2, () => save({ consent: 'phone' }))).map(({ status }) => status)).toEqual([
    200, 200,
  ]);
  expect((await save({ consent: 'phone', pitch: 'A colleague’s first draft' })).status).toBe(409);
  expect(
    (await mailsTo(agency, client.email)).filter(({ subject }) => subject.includes('shortlist')),
  ).toHaveLength(1);
  expect((await agency.staff.get(`/api/admin/applications/${id}`)).body.stage).toBe('presented');
});

test('the longest profile is one page, in any script', async () => {
  const { role } = await addOpenRole(agency);
  const candidate = await addCandidate(agency, {
    fullName: `李明 Nguyễn ${'Wolfeschlegel '.repeat(12)}`,
    email: newEmail(),
    phone: '0491 570 157',
  });
  await addMatch(agency, role, candidate, { scoreOverride: 90 });
  const { pitch, lines, skills, skill, fact } = PRESENTATION_LIMITS;
  const words = (length) => 'Many Homeowners '.repeat(100).slice(0, length);
  const { bytes } = await agency.staff.post(`${pathOf(role, candidate)}/pdf`, {
    pitch: `${'A\n'.repeat(lines - 1)}${words(pitch - 2 * lines)}`,
    skills: Array.from({ length: skills }, (_, at) => `${at}${words(skill - 1)}`),
    location: words(fact),
    payExpectation: words(fact),
    notice: words(fact),
    yearsExperience: 20,
    includesScore: true,
    includesContactDetails: true,
  });
  const pages = await pagesOfPdf(bytes);
  expect([pages.length, pages[0].includes('李明 Nguyễn')]).toEqual([1, true]);
});

test('introductions and viewings are dated, outlive the role, and go with an erased candidate', async () => {
  const { role, client } = await addOpenRole(agency);
  const { candidate, path } = await addPresented(agency, role);
  const portal = await signInToPortal(agency, client);
  await atOnce(2, () => portal.post(`${path}/view`));
  await portal.get(`${path}/profile`);
  expect((await portal.get(`${path}/resume`)).status).toBe(404);
  await ok(agency.staff.delete(`/api/admin/job-roles/${role.id}`));

  const list = () =>
    agency.staff.list(
      '/api/admin/introductions',
      { clientCompanyId: client.id },
      { sort: ['id', 'ASC'] },
    );
  expect(await list()).toMatchObject([
    {
      kind: 'introduced',
      roleTitle: role.title,
      detail: expect.stringContaining('agreed on the phone'),
    },
    { kind: 'viewed', detail: `With the access given to ${client.email}.` },
    { kind: 'profile', jobRoleId: null },
  ]);
  await ok(agency.staff.delete(`/api/admin/candidates/${candidate.id}/personal-data`));
  expect(await list()).toEqual([]);
});

test('a merge does not show the client a draft that was written for the other record', async () => {
  const { role, portal } = await addOpenRole(agency);
  const { candidate: seen } = await addPresented(agency, role);
  const unseen = await addCandidate(agency, { email: newEmail() });
  await addMatch(agency, role, unseen);
  await present(agency, role, unseen, { pitch: 'Never shared' });
  await ok(agency.staff.post(`/api/admin/candidates/${unseen.id}/merge`, { otherId: seen.id }));
  expect((await cardsOf(portal, role)).map(({ candidate }) => candidate.experienceSummary)).toEqual(
    ['Worth meeting.'],
  );
});
