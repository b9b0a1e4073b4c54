import { RemoteRoles1798232400000 } from '../../../src/platform/database/migrations/1798232400000-remote-roles.js';
import { useAgency } from '../../support/agency.js';
import { addAdvert } from '../../support/hiring.js';

const agency = useAgency();
const edit = async ({ id }, changes) =>
  (await agency.staff.put(`/api/admin/job-roles/${id}`, changes)).body;

async function postingOf({ slug }) {
  const { body } = await agency.stranger.get(`/jobs/${slug}`);
  const blocks = [...body.matchAll(/<script type="application\/ld\+json">(.*?)<\/script>/gs)];
  return blocks
    .flatMap(([, json]) => JSON.parse(json))
    .find((data) => data['@type'] === 'JobPosting');
}

const PLACES = [
  ['Hybrid, 2 days remote', {}],
  ['Remote Pilbara, WA', { addressLocality: 'Pilbara', addressRegion: 'WA' }],
  [
    'Melbourne (hybrid, 2 days work from home)',
    { addressLocality: 'Melbourne', addressRegion: 'VIC' },
  ],
  ['Lara VIC 3212 (hybrid)', { addressLocality: 'Lara', addressRegion: 'VIC', postalCode: '3212' }],
  ['Remote Australia', {}],
  ['Remote or Sydney', { addressLocality: 'Sydney', addressRegion: 'NSW' }],
];
const REMOTE = ['Remote', 'remote (Australia)', '100% remote – Australia-wide', 'Work from home'];

test.each(PLACES)('a role in “%s” is not sent as TELECOMMUTE', async (location, address) => {
  const posting = await postingOf(await addAdvert(agency, { location }));
  expect(posting.jobLocationType).toBeUndefined();
  expect(posting.jobLocation.address).toEqual({
    '@type': 'PostalAddress',
    addressCountry: 'AU',
    ...address,
  });
});

test.each(REMOTE)('a role in “%s” is', async (location) => {
  const posting = await postingOf(await addAdvert(agency, { location }));
  expect(posting.jobLocationType).toBe('TELECOMMUTE');
});

test('staff’s choice outranks the location, which leads only while the two agree', async () => {
  const role = await addAdvert(agency, { isRemote: true });
  expect((await postingOf(role)).jobLocationType).toBe('TELECOMMUTE');
  expect((await agency.stranger.get(`/jobs/${role.slug}`)).body).toContain('Fully remote');
  expect((await edit(role, { location: 'Perth' })).isRemote).toBe(true);
  expect((await edit(role, { isRemote: false })).isRemote).toBe(false);
  expect((await edit(role, { location: 'Remote' })).isRemote).toBe(true);
  expect((await edit(role, { location: 'Perth' })).isRemote).toBe(false);
});

test('an upgrade marks only the roles whose location says nothing but remote', async () => {
  for (const location of [...REMOTE, ...PLACES.map(([place]) => place)])
    await addAdvert(agency, { location });
  await agency.db.query('ALTER TABLE job_roles DROP is_remote');
  await new RemoteRoles1798232400000().up(agency.db);
  const rows = await agency.db.query('SELECT DISTINCT location FROM job_roles WHERE is_remote');
  expect(rows.map(({ location }) => location).sort()).toEqual(REMOTE.toSorted());
});
