import { HeldAdvertsTask } from '../../../src/modules/jobs/held-adverts.task.js';
import { useAgency } from '../../support/agency.js';
import { addAdvert, applicant, apply } from '../../support/hiring.js';
import { addClient, addRole } from '../../support/records.js';

const agency = useAgency();
const pathOf = ({ id }) => `/api/admin/job-roles/${id}`;
const edit = (role, changes) => agency.staff.put(pathOf(role), changes);
const publish = (role, body) =>
  agency.staff.put(`${pathOf(role)}/advert`, { advert: 'Sell solar.', ...body });

async function publicText({ slug }) {
  const paths = [
    '/api/jobs',
    `/api/jobs/${slug}`,
    '/jobs',
    `/jobs/${slug}`,
    '/sitemap.xml',
    '/feeds/indeed.xml',
  ];
  const answers = await Promise.all(paths.map((path) => agency.stranger.get(path)));
  return answers.map(({ bytes }) => bytes.toString()).join('\n');
}

const NAMING = [
  ['title', 'Consultant at Sunward Solar'],
  ['location', 'SunwardSolar, Geelong'],
  ['roleType', 'Full-time with Jo Citizen'],
  ['industry', 'sunward-solar'],
  ['skills', ['Quoting', 'Sunward Solar’s CRM']],
];

test.each(NAMING)('the client’s name is refused in the %s', async (field, value) => {
  const role = await addAdvert(agency);
  const refused = await edit(role, { [field]: value });
  expect([refused.status, Object.keys(refused.body.errors ?? {})]).toEqual([400, [field]]);
  expect(await publicText(role)).not.toMatch(/sunward|citizen/i);

  await agency.staff.delete(`${pathOf(role)}/advert`);
  expect((await edit(role, { [field]: value })).status).toBe(200);
  expect((await publish(role)).status).toBe(400);
});

test('part of the name is warned of, before and after saving', async () => {
  const role = await addAdvert(agency);
  expect(role.advertWarning).toBeNull();
  const warning = 'The title has “Sunward”, which is part of the client’s name.';
  const check = async (body) =>
    (await agency.staff.post(`${pathOf(role)}/advert/check`, body)).body;
  expect(await check({ title: 'Sunward rep' })).toEqual({ problem: null, warning });
  expect((await check({ advert: 'Join Sunward Solar' })).problem).toContain('names Sunward Solar');
  expect(await check({ title: 'Sunward rep', namesClient: true })).toEqual({
    problem: null,
    warning: null,
  });
  expect((await edit(role, { title: 'Sunward rep' })).body).toMatchObject({
    advertWarning: warning,
    slug: role.slug,
  });
  await edit(role, { status: 'closed' });
});

test('the address loses the name when the title does, and is otherwise kept', async () => {
  const named = await addAdvert(agency, { title: 'Sunward Solar rep' }, { namesClient: true });
  expect((await edit(named, { title: 'Rep' })).body.slug).toBe(named.slug);
  const { body: unnamed } = await publish(named, { namesClient: false });
  expect(unnamed.slug).toBe(`rep-geelong-${named.id}`);
  expect((await agency.stranger.get(`/api/jobs/${named.slug}`)).status).toBe(404);

  const hinted = await addAdvert(agency, { title: 'Sunward closer' });
  expect((await edit(hinted, { title: 'Closer' })).body.slug).toBe(`closer-geelong-${hinted.id}`);
  expect(await publicText(unnamed)).not.toMatch(/sunward/i);
});

test.each([
  [
    'renamed',
    'Kestrel Roofing',
    (id, companyName) => agency.staff.put(`/api/admin/client-companies/${id}`, { companyName }),
  ],
  [
    'merged',
    'Osprey Roofing',
    async (otherId, companyName) => {
      const { id } = await addClient(agency, { companyName });
      return agency.staff.post(`/api/admin/client-companies/${id}/merge`, { otherId });
    },
  ],
])('an advert that names its client once that is %s is held back', async (_, name, change) => {
  const role = await addAdvert(agency, {}, { advert: `Join the ${name} crew.` });
  expect((await change(role.clientCompanyId, name)).status).toBe(200);

  expect(await publicText(role)).not.toContain(name);
  expect((await apply(agency, role, applicant())).status).toBe(404);
  expect((await edit(role, { urgency: 3 })).body.advertProblem).toContain(`names ${name}`);
  await agency.app.get(HeldAdvertsTask).run();
  await agency.app.get(HeldAdvertsTask).run();
  const alerts = await agency.staff.list('/api/alerts', { alertType: 'advert_held' });
  expect(alerts.filter(({ subject }) => subject.id === role.id)).toHaveLength(1);

  await publish(role);
  expect((await agency.stranger.get(`/jobs/${role.slug}`)).status).toBe(200);
});

test('a role that moves takes neither the last client’s address nor the choice to be named', async () => {
  const role = await addAdvert(agency, { title: 'Sunward Solar rep' }, { namesClient: true });
  await agency.staff.delete(`${pathOf(role)}/advert`);
  const other = await addClient(agency, { companyName: 'Heron Blinds' });
  await edit(role, { clientCompanyId: other.id, title: 'Rep' });
  expect(await publicText((await publish(role)).body)).not.toMatch(/sunward|heron/i);
});

test('an advert may use the ordinary words of a name', async () => {
  const { id } = await addClient(agency, { companyName: 'Geelong Solar Battery Pty Ltd' });
  const role = await addRole(agency, { clientCompanyId: id });
  const { status, body } = await publish(role, { advert: 'Sell Geelong solar and battery deals.' });
  expect([status, body.advertWarning]).toEqual([200, null]);
});
