import { useAgency } from '../support/agency.js';
import { Caller } from '../support/caller.js';
import { addSearch } from '../support/hiring.js';
import { addProposal, historyOf } from '../support/records.js';

const agency = useAgency();

/** A name from the code, or what is left of one when it is only split into words. */
const FIELD_NAME =
  /\b[a-z]+[A-Z]|[a-z]_[a-z]|nested property|^(Is|Has|Sends|Utm|Min|Q) |\b(ids?|Ids|cents|min|max|at|on|url|URL) (must|is required)/;

/** The values that a program may send are quoted as they are. */
const prose = (message) => message.replace(/(one of|only these): .*/, '');

const resolved = (schema) => {
  const reference = schema?.$ref ?? schema?.allOf?.[0].$ref;
  return reference ? agency.document.components.schemas[reference.split('/').at(-1)] : schema;
};

/** A body with one value in every field, as deep as asked. */
function filledWith(declared, value, depth) {
  const schema = resolved(declared);
  if (depth > 0 && schema.items) return [filledWith(schema.items, value, depth - 1)];
  if (depth === 0 || !schema.properties) return value;
  const fields = Object.entries(schema.properties);
  return Object.fromEntries(
    fields.map(([name, field]) => [name, filledWith(field, value, depth - 1)]),
  );
}

test('no refusal from any operation uses a field’s name in the code', async () => {
  const { portal } = await addSearch(agency);
  const { token } = await addProposal(agency);
  const messages = new Set();
  for (const [path, item] of Object.entries(agency.document.paths)) {
    for (const [method, operation] of Object.entries(item)) {
      const schema = operation.requestBody?.content['application/json']?.schema;
      const queries = (operation.parameters ?? []).filter((one) => one.in === 'query');
      const url = path.replace(/\{\w+\}/g, /^\/api\/proposals\/.*\//.test(path) ? token : '1');
      const { cookie } = operation['x-for-clients'] ? portal : agency.staff;
      const caller = Object.assign(new Caller(agency.url), { cookie });
      const bodies = schema
        ? [
            filledWith(schema, [[]], 1),
            ...[null, -1, 2 ** 40].map((value) => filledWith(schema, value, 3)),
          ]
        : [];
      const answers = await Promise.all([
        ...bodies.map((body) => caller.send(method.toUpperCase(), url, body)),
        ...(method === 'get' ? queries : []).map(({ name }) => caller.get(`${url}?${name}=%00`)),
      ]);
      for (const { body } of answers.filter(({ status }) => status >= 400))
        for (const message of Object.values(body.errors ?? [body.message ?? '']))
          messages.add(message);
    }
  }
  expect([...messages].filter((message) => FIELD_NAME.test(prose(message)))).toEqual([]);
  expect(messages.size).toBeGreaterThan(200);
}, 120_000);

test('a refusal uses the words and the units that are on the screen', async () => {
  const settings = { defaultFeeCents: 50_00, callsEveryMinutes: 1, opensAt: '9' };
  expect((await agency.staff.put('/api/admin/settings/business', settings)).body.errors).toEqual({
    defaultFeeCents: 'Default fee must be at least $100',
    callsEveryMinutes: 'Minutes between start times must be at least 5',
    opensAt: 'Opening time must be a time such as 09:00',
  });
});

test('so does history', async () => {
  const { role } = await addSearch(agency);
  await agency.staff.put(`/api/admin/job-roles/${role.id}`, {
    salaryMin: 70_000,
    minYearsExperience: 2,
  });
  await agency.staff.put('/api/admin/settings/business', { closesAt: '18:00' });
  expect((await historyOf(agency, {})).map(({ summary }) => summary).slice(-2)).toEqual([
    'Changed minimum salary and years of experience wanted',
    'Changed closing time in Settings',
  ]);
});
