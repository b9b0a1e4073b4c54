import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { DiskCheckTask } from '../../../src/modules/applications/disk-check.task.js';
import { DAY } from '../../../src/shared/dates.js';
import { LIMITS } from '../../../src/shared/limits.js';
import { startApp, useAgency } from '../../support/agency.js';
import { addAdvert, applicant, apply } from '../../support/hiring.js';
import { formOf } from '../../support/resumes.js';

const agency = useAgency({ DAILY_RESUMES_MB: '60', MIN_FREE_DISK_MB: '0' });

const fileOf = (megabytes, mark) => Buffer.alloc(megabytes * 1e6, `${mark} `);
const applicationsTo = ({ id }) => agency.staff.list('/api/admin/applications', { jobRoleId: id });
const storageAlerts = (q) => agency.staff.list('/api/alerts', { alertType: 'low_storage', q });

async function withApp(env, use) {
  const other = await startApp(agency.database.url, { SMTP_URL: agency.mailbox.url, ...env });
  try {
    await use(other);
  } finally {
    await other.app.close();
  }
}

describe('an upload in flight', () => {
  const opened = [];
  afterEach(() => opened.splice(0).forEach((upload) => upload.destroy()));

  /** Announces a body and sends only its start. Resolves to the server's answer, if one comes. */
  async function unfinished({ url }, path, megabytes) {
    const upload = request(url + path, {
      method: 'POST',
      headers: {
        'content-type': 'multipart/form-data; boundary=x',
        'content-length': megabytes * 1e6,
      },
    });
    opened.push(upload.on('error', () => undefined));
    upload.write('--x\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nA');
    const [response] = await once(upload, 'response');
    const answer = JSON.parse(await text(response));
    upload.destroy();
    return answer;
  }

  test('is refused unread if its role is not open, or it is too large', async () => {
    const { slug } = await addAdvert(agency);
    expect((await unfinished(agency, '/api/jobs/none/applications', 9)).statusCode).toBe(404);
    expect(await unfinished(agency, `/api/jobs/${slug}/applications`, 50)).toEqual({
      statusCode: 413,
      message: expect.stringContaining('10 MB'),
    });
  });

  test('that stalls is ended, and one that finds no room is turned away', async () => {
    const role = await addAdvert(agency);
    const path = `/api/jobs/${role.slug}/applications`;
    await withApp({ UPLOAD_TIMEOUT: '8' }, async (hasty) => {
      const answers = await Promise.all(
        Array.from({ length: 9 }, () => unfinished(hasty, path, 10)),
      );
      expect(new Set(answers.map(({ statusCode }) => statusCode))).toEqual(new Set([408, 503]));
      expect((await apply(hasty, role, applicant(), fileOf(2, 'after'))).status).toBe(200);
    });
  });

  test('shuts out neither staff nor an ordinary application, however many there are', async () => {
    const role = await addAdvert(agency);
    for (const path of [`/api/jobs/${role.slug}/applications`, '/api/jobs/none/applications'])
      for (let sent = 0; sent < 12; sent++) unfinished(agency, path, 10).catch(() => undefined);
    expect((await apply(agency, role, applicant(), 'A short resume')).status).toBe(200);
    const staffs = await agency.staff.post('/api/admin/resumes', formOf({}, fileOf(2, 'staff')));
    expect(staffs.status).toBe(201);
  });
});

describe('an application is kept without its file', () => {
  async function expectBothTold(role, email, reply, reason, resumeUrl = null) {
    expect(reply).toMatchObject({
      status: 200,
      body: { isResumeDropped: true, message: expect.stringContaining('without your resume') },
    });
    expect((await applicationsTo(role))[0]).toMatchObject({
      email,
      resumeUrl,
      resumeProblem: expect.stringContaining(reason),
    });
    await agency.deliverMail();
    expect(agency.mailbox.to(email).map(({ text }) => text)).toContainEqual(
      expect.stringContaining('could not store your resume'),
    );
  }

  test('past one person’s megabytes, then past everyone’s, until staff clear the flood', async () => {
    await agency.wait(DAY);
    const [role, flooder, next] = [await addAdvert(agency), applicant(), applicant()];
    for (const mark of 'abcde') {
      const { body } = await apply(agency, role, flooder, fileOf(9.9, mark));
      expect(body.message).toBe('Application sent');
    }
    const [{ resumeUrl: fifth }] = await applicationsTo(role);
    const sixth = await apply(agency, role, flooder, fileOf(1, 'f'));
    await expectBothTold(role, flooder.email, sixth, '50 MB', fifth);

    await apply(agency, role, applicant(), fileOf(9.9, 'g'));
    const late = await apply(agency, role, next, fileOf(1, 'h'));
    await expectBothTold(role, next.email, late, 'daily limit');
    expect(await storageAlerts('60 MB')).toHaveLength(1);

    const ids = (await applicationsTo(role)).map(({ id }) => id);
    await agency.staff.post('/api/admin/applications/bulk-delete', { ids });
    expect((await apply(agency, role, next, fileOf(1, 'h'))).body.isResumeDropped).toBe(false);
  });

  test('past one person’s number of files', async () => {
    const [role, answers] = [await addAdvert(agency), applicant()];
    for (let sent = 0; sent < LIMITS.applicantResumes; sent++)
      await apply(agency, role, answers, `Version ${sent}`);
    expect((await apply(agency, role, answers, 'One more')).body.isResumeDropped).toBe(true);
    expect((await apply(agency, role, answers, 'Version 1')).body.isResumeDropped).toBe(false);
  });

  test('when the disk is low, which raises one alert a day unprompted', async () => {
    const [role, answers] = [await addAdvert(agency), applicant()];
    await withApp({ MIN_FREE_DISK_MB: String(LIMITS.integerMax) }, async (cramped) => {
      await cramped.app.get(DiskCheckTask).run();
      expect(await storageAlerts('disk space')).toHaveLength(1);
      const reply = await apply(cramped, role, answers, 'My career');
      await expectBothTold(role, answers.email, reply, 'disk space');
      expect(await storageAlerts('disk space')).toHaveLength(1);
    });
  });
});
