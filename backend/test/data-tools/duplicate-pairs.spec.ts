import { useAgency } from '../support/agency.js';
import { addLead } from '../support/records.js';

const agency = useAgency();

beforeEach(() => agency.db.query('DELETE FROM leads'));

async function addAll(people) {
  const ids = [];
  for (const person of people) ids.push((await addLead(agency, person)).id);
  return ids;
}
const offered = async () =>
  (await agency.staff.get('/api/leads/duplicates')).body.map(({ first, second }) => [
    first.id,
    second.id,
  ]);
const ruleOut = ([id, otherId]) => agency.staff.post(`/api/leads/${id}/not-duplicate`, { otherId });

const OFFICE = ['Anna Lee', 'Ben Ng', 'Cy Diaz', 'Di Roy'].map((fullName) => ({
  fullName,
  phone: '03 5550 1234',
}));

test.each([
  ['three who share a phone', OFFICE.slice(0, 3), 3],
  ['four who share a phone', OFFICE, 6],
  ['three namesakes', Array(3).fill({ fullName: 'Jo Citizen' }), 3],
])('of %s, each pair is offered once as the others are ruled out', async (_, people, pairs) => {
  await addAll(people);
  const seen = new Set();
  for (let count = 0; count < pairs; count++) {
    const [pair] = await offered();
    seen.add(String(pair));
    await ruleOut(pair ?? []);
  }
  expect([seen.size, seen.has('undefined'), await offered()]).toEqual([pairs, false, []]);
});

test('a pair that was ruled out stays so when one of them is merged', async () => {
  const [anna, ben, cy] = await addAll(OFFICE.slice(0, 3));
  await ruleOut([anna, ben]);
  await agency.staff.post(`/api/leads/${cy}/merge`, { otherId: ben });
  expect(await offered()).toEqual([]);
});
