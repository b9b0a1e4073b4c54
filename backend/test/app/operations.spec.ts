import { OWNER, startApp, useAgency } from '../support/agency.js';
import { lineTo } from '../support/database-line.js';
import { addProposal, enquiry } from '../support/records.js';

const agency = useAgency({ LOG_LEVEL: 'debug' });

test('while the database is away the API answers 503, and it recovers by itself', async () => {
  const line = await lineTo(agency.database.url);
  const { app, stranger, visitor, signIn } = await startApp(line.url);
  const staff = await signIn();
  const statuses = async () =>
    [
      await stranger.get('/api/health'),
      await stranger.post('/api/contact', enquiry()),
      await visitor().post('/api/admin/login', OWNER),
      await staff.get('/api/leads'),
      await stranger.get('/'),
    ].map(({ status }) => status);

  const before = await statuses();
  line.cut();
  const during = [...(await statuses()), (await stranger.get('/privacy')).status];
  await line.mend();
  const after = await statuses();
  await app.close();
  line.cut();

  expect(during).toEqual([503, 503, 503, 503, 200, 200]);
  expect(after).toEqual(before);
  expect(Math.max(...after)).toBeLessThan(300);
});

test('each request is one line with its id, and no password, token or typed text', async () => {
  const { token } = await addProposal(agency);
  const { stranger, staff } = agency;
  agency.log.length = 0;
  const answers = [
    await stranger.post('/api/contact', enquiry({ fullName: 'SECRET' })),
    await stranger.post('/api/contact', '{"fullName": SECRET'),
    await agency.visitor().post('/api/admin/login', { ...OWNER, password: 'SECRET' }),
    await stranger.get(`/proposal/${token}`),
    await stranger.get(`/api/proposals/${token}/pdf`),
    await stranger.get('/admin/reset-password?token=SECRET'),
    await stranger.get('/SECRET/SECRET'),
    await staff.get('/api/leads?filter={"q":"SECRET"}'),
  ];
  await stranger.get('/api/health');

  expect(agency.log.slice(0, answers.length)).toMatchObject(
    answers.map(({ status, headers }) => ({ status, requestId: headers.get('x-request-id') })),
  );
  expect(agency.log[7]).toMatchObject({
    method: 'GET',
    route: '/api/leads',
    staffId: 1,
    ip: '127.0.0.1',
  });
  const written = JSON.stringify(agency.log);
  expect(
    ['SECRET', token, OWNER.email, 'firstday.'].filter((text) => written.includes(text)),
  ).toEqual([]);
});

test('an unexpected failure is logged with its place, but not with the value behind it', async () => {
  await agency.db.query(`ALTER TABLE alerts ADD CHECK (message::integer > 0) NOT VALID`);
  const quiet = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const { body } = await agency.staff.post('/api/alerts', { message: 'SECRET' });
  await agency.stranger.get('/api/health');
  quiet.mockRestore();

  expect(body).toEqual({
    statusCode: 500,
    message: expect.stringContaining('Something went wrong'),
  });
  const line = agency.log.find(({ status }) => status === 500);
  expect(line).toMatchObject({
    level: 'error',
    error: { code: '22P02', stack: expect.any(Array) },
  });
  expect(JSON.stringify(line)).not.toContain('SECRET');
});
