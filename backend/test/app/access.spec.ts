import { createDatabase, startApp, useAgency } from '../support/agency.js';
import { addProposal, enquiry, historyOf } from '../support/records.js';

const agency = useAgency();

/** Read from Express itself, so that a route added in any way at all is walked. */
function allRoutes() {
  const adapter = agency.app.getHttpAdapter();
  const routers = [adapter.getInstance().router, ...adapter.sections.values()];
  const stack = routers.flatMap((router) => router.stack);
  const routes = stack.flatMap(({ route }) =>
    route ? Object.keys(route.methods).map((method) => [method.toUpperCase(), route.path]) : [],
  );
  return [...new Map(routes.map((route) => [route.join(' '), route])).values()];
}

const sampleUrl = (path) => path.replace(/\{[^}]*\}/g, '').replace(/:\w+/g, '1');

describe('routes', () => {
  test('these, and no others, are open to someone who is not staff', async () => {
    const open = [];
    const routes = allRoutes();
    for (const [method, path] of routes) {
      const { status } = await agency.visitor().send(method, sampleUrl(path));
      if (status !== 401) open.push(`${method} ${path}`);
    }
    expect(routes.length).toBeGreaterThan(open.length + 40);
    expect(open.sort()).toEqual([
      'DELETE /api/applications/:token/phone-screen',
      'DELETE /api/calls/:token',
      'DELETE /api/unsubscribe/:token',
      'GET /admin{/*screen}',
      'GET /api/admin/mailboxes/callback',
      'GET /api/admin/sign-in-options',
      'GET /api/admin/xero/callback',
      'GET /api/applications/:token',
      'GET /api/brand',
      'GET /api/brand/logos/:file',
      'GET /api/brand/social-card.png',
      'GET /api/calendar/:secret/firstday.ics',
      'GET /api/calls/:token',
      'GET /api/docs',
      'GET /api/docs-json',
      'GET /api/docs/',
      'GET /api/docs/LICENSE',
      'GET /api/docs/docs/swagger-ui-init.js',
      'GET /api/docs/index.html',
      'GET /api/docs/swagger-ui-init.js',
      'GET /api/download-guide',
      'GET /api/health',
      'GET /api/interviews/:token',
      'GET /api/jobs',
      'GET /api/jobs/:slug',
      'GET /api/login',
      'GET /api/login/callback',
      'GET /api/pay/:token',
      'GET /api/pay/:token/credit-notes/:id/pdf',
      'GET /api/pay/:token/pdf',
      'GET /api/proposals/:id',
      'GET /api/proposals/:id/brief',
      'GET /api/proposals/:id/pdf',
      'GET /api/proposals/:id/track/open',
      'GET /api/proposals/:id/versions',
      'GET /api/proposals/:id/versions/:from/compare/:to',
      'GET /api/reference-requests/:token',
      'GET /api/references/:token',
      'GET /api/site-content',
      'GET /api/site-photos/:key',
      'GET /api/testimonials/:token',
      'GET /api/unsubscribe/:token',
      'GET /favicon.svg',
      'GET /feeds/indeed.xml',
      'GET /proposal/create/:clientId',
      'GET /proposals{/:id}',
      'GET /robots.txt',
      'GET /sitemap.xml',
      'GET /{*path}',
      'POST /api/admin/forgot-password',
      'POST /api/admin/login',
      'POST /api/admin/logout',
      'POST /api/admin/register',
      'POST /api/admin/reset-password',
      'POST /api/applications/:token/resume',
      'POST /api/applications/:token/withdraw',
      'POST /api/contact',
      'POST /api/guide-optin',
      'POST /api/interviews/:token/cancel',
      'POST /api/interviews/:token/more-times',
      'POST /api/interviews/:token/offer',
      'POST /api/interviews/:token/offer/answer',
      'POST /api/jobs/:slug/applications',
      'POST /api/login/code',
      'POST /api/pay/:token/check',
      'POST /api/pay/:token/checkout',
      'POST /api/portal/request-link',
      'POST /api/portal/sign-in',
      'POST /api/portal/sign-out',
      'POST /api/proposals/:id/decline',
      'POST /api/proposals/:id/request-renewal',
      'POST /api/proposals/:id/sign',
      'POST /api/proposals/:id/track/reading',
      'POST /api/proposals/:id/track/view',
      'POST /api/reference-requests/:token',
      'POST /api/references/:token',
      'POST /api/references/:token/decline',
      'POST /api/stripe/webhook',
      'POST /api/testimonials/:token',
      'POST /api/testimonials/:token/withdraw',
      'POST /api/unsubscribe/:token',
      'POST /api/verify',
      'PUT /api/applications/:token/keeping',
      'PUT /api/applications/:token/phone-screen',
      'PUT /api/calls/:token',
      'PUT /api/interviews/:token/time',
      'PUT /api/interviews/:token/verdict',
      'PUT /api/proposals/:id/brief',
    ]);
  });

  test('every API route is documented, with a summary, an answer and its refusals', () => {
    const routes = allRoutes().filter(([, path]) => /^\/api\/(?!docs)/.test(path));
    for (const [method, path] of routes) {
      const operation =
        agency.document.paths[path.replace(/:(\w+)/g, '{$1}')]?.[method.toLowerCase()];
      const [success, ...refusals] = Object.values(operation?.responses ?? {});
      expect({
        route: `${method} ${path}`,
        summary: Boolean(operation?.summary),
        answer: Boolean(Object.values(success?.content ?? {})[0]?.schema),
        refusals: refusals.length > 0,
      }).toEqual({ route: `${method} ${path}`, summary: true, answer: true, refusals: true });
    }
  });

  test('every plain field of every schema has an example', () => {
    const bare = Object.entries(agency.document.components.schemas).flatMap(([name, schema]) =>
      Object.entries(schema.properties)
        .filter(
          ([, field]) => !JSON.stringify(field).includes('$ref') && field.example === undefined,
        )
        .map(([field]) => `${name}.${field}`),
    );
    expect(bare).toEqual([]);
  });
});

describe('a stranger with a proposal’s number', () => {
  const attempts = (id) => [
    ['GET', `/api/proposals/${id}`],
    ['GET', `/api/proposals/${id}/versions`],
    ['GET', `/api/proposals/${id}/pdf`],
    ['GET', `/api/proposals/${id}/tracking`],
    ['GET', `/api/proposals/${id}/track/open`],
    ['POST', `/api/proposals/${id}/track/view`],
    ['POST', `/api/proposals/${id}/request-renewal`],
    ['GET', `/api/proposals/${id}/versions/1/compare/1`],
    ['POST', `/api/proposals/${id}/sign`, { signerName: 'A Stranger' }],
    ['PATCH', `/api/proposals/${id}`, { investmentAmount: 100 }],
    ['PUT', `/api/proposals/${id}`, { investmentAmount: 100 }],
    ['DELETE', `/api/proposals/${id}`],
    ['DELETE', `/api/admin/proposals/${id}`],
  ];
  const answersTo = async (id) => {
    const answers = await Promise.all(
      attempts(id).map((attempt) => agency.stranger.send(...attempt)),
    );
    return answers.map(({ status, body }) => ({ status, body }));
  };

  test('cannot read, edit or sign it, nor tell that it exists', async () => {
    const proposal = await addProposal(agency);
    const history = await historyOf(agency, { proposalId: proposal.id });

    const answers = await answersTo(proposal.id);
    expect(answers.map(({ status }) => status)).toEqual([
      404, 404, 404, 401, 404, 404, 404, 404, 404, 401, 401, 401, 401,
    ]);
    expect(await answersTo(999_999)).toEqual(answers);
    expect(await answersTo('a'.repeat(40))).toEqual(answers);

    expect((await agency.staff.get(`/api/proposals/${proposal.id}`)).body).toEqual(proposal);
    expect(await historyOf(agency, { proposalId: proposal.id })).toEqual(history);
  });

  test('the token reads but does not edit, and even staff cannot sign by number', async () => {
    const { id, token } = await addProposal(agency);
    expect((await agency.stranger.get(`/api/proposals/${token}`)).status).toBe(200);
    expect(
      (await agency.stranger.patch(`/api/proposals/${token}`, { investmentAmount: 100 })).status,
    ).toBe(401);
    expect(
      (await agency.staff.post(`/api/proposals/${id}/sign`, { signerName: 'Mia' })).status,
    ).toBe(404);
  });
});

describe('the edge', () => {
  test.each([
    ['https://elsewhere.example', 403],
    ['null', 403],
    ['http://localhost:5173', 201],
  ])('a write from the origin %s answers %i', async (origin, status) => {
    const answer = await agency.staff.with({ origin }).post('/api/alerts', { message: 'Hello' });
    expect(answer.status).toBe(status);
  });

  test.each([
    ['broken JSON', '{"fullName":', 400, 'JSON'],
    ['a list', '[]', 400, 'JSON object'],
    ['a form post', 'fullName=Jo', 400, 'JSON'],
    ['deep nesting', `{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`, 400, 'nested'],
    ['over 100 kB', JSON.stringify({ message: 'x'.repeat(100_001) }), 413, '100 kB'],
  ])('a body of %s is refused with the reason', async (_, body, statusCode, reason) => {
    const answer = await agency.stranger.post('/api/contact', body);
    expect(answer.body).toEqual({ statusCode, message: expect.stringContaining(reason) });
  });

  test.each(['/', '/admin/login', '/api/health'])(
    '%s has a strict policy and the usual headers',
    async (path) => {
      const headers = Object.fromEntries((await agency.stranger.get(path)).headers);
      expect(headers).toMatchObject({
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
        'referrer-policy': 'no-referrer',
        'content-security-policy': expect.stringContaining(`frame-ancestors 'none'`),
      });
      expect(headers['content-security-policy']).not.toMatch(
        /(default|script|style)-src [^;]*unsafe/,
      );
    },
  );

  test('an unknown API path is a 404 in the one error shape', async () => {
    expect((await agency.stranger.get('/api/nothing')).body).toEqual({
      statusCode: 404,
      message: expect.any(String),
    });
  });

  test('anonymous writes are limited by address, and reads and staff are not', async () => {
    const database = await createDatabase();
    const { app, visitor, signIn } = await startApp(database.url, {
      PUBLIC_RATE_LIMIT: '3',
      TRUST_PROXY: '1',
    });
    const staff = await signIn();
    const from = (address) => visitor().with({ 'x-forwarded-for': address });
    const statuses = [];
    for (let sent = 0; sent < 4; sent++) {
      statuses.push((await from('203.0.113.1').post('/api/contact', enquiry())).status);
      statuses.push((await staff.post('/api/contact', enquiry())).status);
    }
    const other = await from('203.0.113.2').post('/api/contact', enquiry());
    const read = await from('203.0.113.1').get('/api/health');
    await app.close();
    await database.drop();

    expect(statuses).toEqual([200, 200, 200, 200, 200, 200, 429, 200]);
    expect([other.status, read.status]).toEqual([200, 200]);
  });
});
