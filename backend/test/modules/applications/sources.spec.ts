import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { NO_SUGGESTIONS } from '../../../src/modules/candidates/resumes/suggestions.js';
import { indeedFeedOf } from '../../../src/modules/sources/indeed-feed.js';
import { applicantOf } from '../../../src/modules/sources/role-mail/applicant.js';
import { DAY } from '../../../src/shared/dates.js';
import { OWNER, useAgency } from '../../support/agency.js';
import {
  CONVERSATIONS,
  messagesOf,
  openAlerts,
  sync,
  useMailboxes,
} from '../../support/conversations.js';
import { addAdvert, applicant, apply } from '../../support/hiring.js';
import { eml, filePart, multipart } from '../../support/mail-account.js';
import { pdfOf } from '../../support/resumes.js';

const agency = useAgency({ ALLOW_PRIVATE_URLS: 'true', DAILY_RESUMES_MB: '1' });
const mailboxes = useMailboxes(agency);

const sourcesOf = async ({ id }) =>
  (await agency.staff.get(`/api/admin/job-roles/${id}/sources`)).body;

const jobsIn = (xml) =>
  DomUtils.getElementsByTagName('job', parseDocument(xml, { xmlMode: true })).map(({ children }) =>
    Object.fromEntries(
      children.filter(({ name }) => name).map((one) => [one.name, DomUtils.textContent(one)]),
    ),
  );

describe('the feed', () => {
  async function inFeed({ id }) {
    const xml = await (await fetch(`${agency.url}/feeds/indeed.xml`)).text();
    return jobsIn(xml).find(({ referencenumber }) => referencenumber === String(id));
  }

  test('says what the advert does, until its closing date has passed', async () => {
    const closesOn = agency.clock
      .in(2 * DAY)
      .toISOString()
      .slice(0, 10);
    const fields = { salaryMin: 70_000, salaryMax: 90_000, roleType: 'Full-time' };
    const role = await addAdvert(
      agency,
      { ...fields, title: 'R&D Sales', location: 'Geelong VIC 3220' },
      {
        advertHtml: '<p>Sell <strong>solar</strong> &amp; batteries &lt;b&gt; &amp;lt; ]]&gt;</p>',
        onTargetEarnings: 130_000,
        namesClient: true,
        closesOn,
      },
    );
    const quiet = await addAdvert(agency, fields, { showsSalary: false });

    expect(await inFeed(role)).toMatchObject({
      title: 'R&D Sales',
      url: `${agency.url}/jobs/${role.slug}?utm_source=indeed&source=Indeed`,
      company: role.clientCompany.companyName,
      city: 'Geelong',
      state: 'VIC',
      country: 'AU',
      postalcode: '3220',
      salary: '$70000 - $90000 per year',
      jobtype: 'fulltime',
      expirationdate: closesOn,
      description:
        '<p>Sell <strong>solar</strong> & batteries < b> & lt; ]]></p><p><strong>On-target earnings:</strong> $130,000</p>',
    });
    const unnamed = await inFeed(quiet);
    expect(unnamed.company).toBe(unnamed.sourcename);
    expect(JSON.stringify(unnamed)).not.toMatch(/70,?000/);

    agency.clock.advance(4 * DAY);
    const closed = await inFeed(role).finally(() => agency.clock.advance(-4 * DAY));
    expect(closed).toBeUndefined();
  });

  test('keeps any title whole, less what XML cannot hold', async () => {
    const { slug } = await addAdvert(agency);
    const { body } = await agency.stranger.get(`/api/jobs/${slug}`);
    const allowed = [']]>', ']', '>', '<![CDATA[', '</title>', '&amp;', 'é', '😀'];
    const pieces = fc.array(fc.constantFrom(...allowed, '\0', '\v', '\uffff', '\ud800'));
    const publisher = { tradingName: 'Firstday', email: OWNER.email, publicUrl: agency.url };
    const keepsTitle = (parts) => {
      const job = { ...body, publishedAt: new Date(), title: parts.join('') };
      expect(jobsIn(indeedFeedOf([[1, job]], publisher)).map(({ title }) => title)).toEqual([
        parts.filter((part) => allowed.includes(part)).join(''),
      ]);
    };
    fc.assert(fc.property(pieces, keepsTitle), { seed: 17 });
  });
});

test('a role has links while it is advertised, and counts each applicant once', async () => {
  const role = await addAdvert(agency);
  const sam = applicant();
  for (const answers of [sam, { ...sam, yearsExperience: 4 }]) await apply(agency, role, answers);
  const { sources, mailAddress } = await sourcesOf(role);
  expect(mailAddress).toBeNull();
  expect(sources).toEqual([
    ...['seek', 'indeed', 'linkedin', 'referral'].map((source) => ({
      source,
      url: `${agency.url}/jobs/${role.slug}?utm_source=${source}`,
      applicants: 0,
    })),
    { source: 'website', url: null, applicants: 1 },
  ]);

  await agency.staff.delete(`/api/admin/job-roles/${role.id}/advert`);
  expect((await sourcesOf(role)).sources.filter(({ url }) => url)).toEqual([]);
});

describe('mail to a role’s address', () => {
  const SEEK = { From: 'SEEK <noreply@s.seek.com.au>', Precedence: 'bulk' };
  const linesOf = (name, contact) => [
    name,
    contact,
    '',
    'Experience',
    'Solar Consultant, Corio Bay Solar, Jan 2020 - Present',
  ];
  const resume = (name, contact, file = 'Resume.txt') =>
    filePart(file, linesOf(name, contact).join('\n'), 'text/plain');
  const attaching = (text, ...files) =>
    multipart('mixed', [`Content-Type: text/plain\n\n${text}`, ...files]);

  let role, account, To;
  const applications = () =>
    agency.staff.list('/api/admin/applications', { jobRoleId: role.id }, { sort: ['id', 'ASC'] });

  beforeEach(async () => {
    role = await addAdvert(agency);
    account = await mailboxes.open('jobs@agency.example', 'shared');
    await sync(agency);
    To = (await sourcesOf(role)).mailAddress;
  });

  test('from a board is the applicant’s, with the right file, however often it is read', async () => {
    const pdf = await pdfOf(linesOf('Ines Duarte', 'Lara VIC | 0491 570 158 | ines@example.net'));
    account.put(
      eml({
        ...SEEK,
        To: 'Hiring team <alias@agency.example>',
        'Delivered-To': To,
        'Reply-To': 'help@seek.com.au',
        ...attaching(
          'You have a new application.',
          filePart('logo.png', Buffer.from('89504e47', 'hex'), 'image/png'),
          filePart('1.txt', 'Ines Duarte\nines@example.net\n\nDear Sir,\nPlease hire me.'),
          filePart('2.pdf', pdf),
        ),
      }),
    );
    await sync(agency);
    const [application] = await applications();
    expect(application).toMatchObject({
      fullName: 'Ines Duarte',
      email: 'ines@example.net',
      phone: '0491 570 158',
      location: 'Lara VIC',
      source: 'seek',
      stage: 'new',
    });
    const { candidateId, resumeId } = application;
    expect((await agency.staff.get(`/api/admin/resumes/${resumeId}`)).body.name).toBe('2.pdf');
    const [message] = await messagesOf(agency, { candidateId });
    expect(message.from).toBe('ines@example.net');
    expect(message.attachments).toHaveLength(3);

    await agency.deliverMail();
    expect(agency.mailbox.to('ines@example.net')).toHaveLength(1);
    const toBoard = `SELECT FROM mail_messages mail WHERE to_json(mail)::text LIKE '%seek.com%'`;
    expect(await agency.db.query(toBoard)).toEqual([]);

    await agency.staff.delete(`/api/admin/candidates/${candidateId}`);
    account.renumber('INBOX');
    await sync(agency);
    expect(await applications()).toEqual([]);
  });

  test('works from the applicant, and from a colleague, whose remarks stay with staff', async () => {
    const inner = eml({
      From: 'Indeed <no-reply@indeed.com>',
      'Reply-To': 'kofi@example.net',
      ...attaching('See attached.', resume('Kofi Mensah', 'Geelong VIC')),
    });
    for (const mail of [
      {
        From: 'Una Walsh <una@example.net>',
        To: 'someone@example.org',
        Cc: To.toUpperCase(),
        ...attaching('Hello', resume('Una Walsh', 'old@example.net')),
      },
      {
        From: OWNER.email,
        Subject: 'Fwd: New application',
        ...attaching(
          'A bit green.\n\nFrom: LinkedIn <jobs-listings@linkedin.com>',
          resume('Piers Lowe', 'piers@example.net'),
        ),
      },
      {
        From: OWNER.email,
        ...attaching('', filePart('Application.eml', inner, 'message/rfc822')),
      },
      // Only copied to the role.
      {
        From: OWNER.email,
        To: 'client@example.org',
        Cc: To,
        ...attaching('For you', resume('Ray Noor', 'ray@example.net')),
      },
    ])
      account.put(eml({ To, ...mail }));
    await sync(agency);

    const added = await applications();
    expect(added.map(({ fullName, email, source }) => [fullName, email, source])).toEqual([
      ['Una Walsh', 'una@example.net', 'email'],
      ['Piers Lowe', 'piers@example.net', 'linkedin'],
      ['Kofi Mensah', 'kofi@example.net', 'indeed'],
    ]);
    await agency.deliverMail();
    expect(added.map(({ email }) => agency.mailbox.to(email).length)).toEqual([1, 0, 0]);
    const [{ conversationId }] = await messagesOf(agency, { candidateId: added[1].candidateId });
    const reply = await agency.staff.get(`/api/admin/blank-drafts/conversation/${conversationId}`);
    expect(reply.body).toMatchObject({ to: [], cc: [] });
  });

  test('that cannot become an application awaits staff, who are told why', async () => {
    const closed = await addAdvert(agency);
    await agency.staff.put(`/api/admin/job-roles/${closed.id}`, { status: 'closed' });
    const named = { 'Reply-To': 'Zoe Hart <zoe@example.net>' };
    for (const mail of [
      { Subject: 'Held 1', ...attaching('', resume('Nora Quill', 'noreply@seek.com.au')) },
      { Subject: 'Held 2', ...named },
      { Subject: 'Held 3', To: (await sourcesOf(closed)).mailAddress },
      { Subject: 'Held 4', To: To.replace(/\d+/, '999999') },
      { Subject: 'Out of office: Held 5' },
      {
        Subject: 'Held 6',
        ...attaching('', resume('Ann Roy', 'ann@example.net'), resume('Ann Li', 'li@example.net')),
      },
    ])
      account.put(eml({ ...SEEK, To, ...mail }));
    await sync(agency);

    expect(await applications()).toEqual([]);
    const alerts = await openAlerts(agency, 'application_not_added');
    expect(alerts.map(({ message }) => /as (.*?)\./.exec(message)[1]).reverse()).toEqual([
      'the applicant’s name and email address could not be found',
      'no resume was found in it',
      'the role is filled or closed',
      'no role has that number',
      'it has the resumes of several people',
    ]);
    const waiting = () =>
      agency.staff.list(CONVERSATIONS, { awaitsAnswer: true, q: 'Held' }, { sort: ['id', 'ASC'] });
    const held = await waiting();
    expect(held.map(({ correspondent }) => correspondent.address)).toEqual([
      '',
      'zoe@example.net',
      '',
      '',
      '',
    ]);
    const [{ attachments }] = await messagesOf(agency, { conversationId: held[0].id });
    expect(attachments).toHaveLength(1);

    const file = (at, body) => agency.staff.post(`${CONVERSATIONS}/${held[at].id}/file`, body);
    expect((await file(0, { create: 'candidate' })).status).toBe(409);
    const { about } = (await file(1, { create: 'candidate' })).body;
    expect(about.label).toBe('Zoe Hart');
    await file(0, { about: { type: 'candidate', id: about.id } });
    expect((await waiting()).map((one) => one.about?.id)).toEqual([
      about.id,
      about.id,
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('that is sent again is one application, and tells nobody of a role with no advert', async () => {
    await agency.staff.delete(`/api/admin/job-roles/${role.id}/advert`);
    const files = ['Resume.txt', 'CV.txt'].map((name) =>
      resume('Bo Keane', 'bo@example.net', name),
    );
    for (const Subject of ['New application', 'Reminder'])
      account.put(eml({ ...SEEK, To, Subject, ...attaching('', ...files) }));
    await sync(agency);
    await agency.deliverMail();

    const added = await applications();
    expect(added).toMatchObject([{ email: 'bo@example.net', resumeId: expect.any(Number) }]);
    expect(await messagesOf(agency, { candidateId: added[0].candidateId })).toHaveLength(2);
    expect(agency.mailbox.to('bo@example.net')).toEqual([]);
  });

  test('keeps no file past the applicants’ allowance', async () => {
    const large = Buffer.concat([Buffer.from('ffd8ff', 'hex'), Buffer.alloc(1_000_000)]);
    const photo = filePart('My CV.jpg', large, 'image/jpeg');
    account.put(eml({ From: 'Ari Cole <ari@example.net>', To, ...attaching('Hello', photo) }));
    await sync(agency);

    const [{ candidateId, resumeId }] = await applications();
    expect(resumeId).toBeNull();
    expect(await messagesOf(agency, { candidateId })).toMatchObject([
      { attachments: [], problem: expect.stringContaining('limit') },
    ]);
  });
});

describe('who applied', () => {
  const ALIAS = 'samokafor_x1@indeedemail.com';
  const SAM = { fullName: 'Sam Okafor' };
  // prettier-ignore
  test.each([
    ['the subject and Reply-To', { subject: 'New application: Sam Okafor for Solar Consultant', replyTo: 'sam@example.net' }, '', {}, 'sam@example.net'],
    ['labels in the body', {}, 'Name: Sam Okafor\nEmail: sam@example.net<mailto:sam@example.net>', {}, 'sam@example.net'],
    ['an alias, for want of another', { fromAddress: ALIAS, fromName: 'Sam Okafor' }, '', {}, ALIAS],
    ['the resume before an alias', { fromAddress: ALIAS, fromName: 'Sam Okafor' }, '', { email: 'sam@example.net' }, 'sam@example.net'],
    ['the resume that a friend sent', { kind: 'personal', fromAddress: 'jo@example.net', fromName: 'Jo Park' }, '', { ...SAM, email: 'sam@example.net' }, 'sam@example.net'],
    ['nobody, rather than that friend', { kind: 'personal', fromAddress: 'jo@example.net', fromName: 'Jo Park' }, '', SAM, undefined],
    ['nobody, rather than an unknown board', { kind: 'personal', fromAddress: 'apply@board.example' }, '', SAM, undefined],
    ['nobody, rather than its help desk', { replyTo: 'help@board.example' }, '', SAM, undefined],
    ['nobody, rather than the agency', {}, 'Email: jobs+role-1@agency.example', SAM, undefined],
  ])('takes the applicant from %s', (_, headers, text, found, email) => {
    const heading = { fromAddress: 'noreply@board.example', kind: 'automatic', subject: '', ...headers };
    const own = new Map([['jobs@agency.example', null]]);
    const person = applicantOf({ heading, text }, { ...NO_SUGGESTIONS, ...found }, 'Solar Consultant', own);
    expect(person && [person.fullName, person.email]).toEqual(email && ['Sam Okafor', email]);
  });
});
