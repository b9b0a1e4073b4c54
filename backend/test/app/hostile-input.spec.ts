import fc from 'fast-check';
import { useAgency } from '../support/agency.js';
import { place, setUpBilling } from '../support/billing.js';
import { Caller } from '../support/caller.js';
import { exampleOf } from '../support/examples.js';
import { addAdvert, addSearch, applicant, apply, inDays } from '../support/hiring.js';
import { addCandidate, addClient, addLead, addProposal, addRole } from '../support/records.js';

const agency = useAgency();
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 6);

const KINDS = {
  null: [null],
  'wrong types': [
    true,
    7,
    'text',
    [],
    [null],
    [[]],
    {},
    { $ne: 1 },
    { toString: 1 },
    { constructor: 1 },
  ],
  'NUL bytes': ['\0', 'a\0b@example.com', ['\0'], '\ud800'],
  'huge numbers': [2 ** 31, -(2 ** 31) - 1, 1e21, 1e308, -1, 0.001, [2 ** 53]],
  'over-long text': ['x'.repeat(201), 'é'.repeat(10_001), ['x'.repeat(5_000)]],
  'unknown ids': [999_999, [999_999]],
  dates: ['0000-00-00', '2027-02-30', '9999-12-31T23:59:60Z', '+275760-09-13T00:00:00.000Z'],
};
/** To a field of one type, the kinds for other types are only more wrong types. */
const KINDS_FOR = {
  string: ['null', 'wrong types', 'NUL bytes', 'over-long text'],
  date: ['null', 'wrong types', 'NUL bytes', 'dates'],
  number: ['null', 'wrong types', 'huge numbers', 'unknown ids'],
  boolean: ['null', 'wrong types'],
};
const kindsFor = (example) =>
  KINDS_FOR[/^\d{4}-\d\d/.test(example) ? 'date' : typeof example] ?? Object.keys(KINDS);

const HOSTILE = Object.values(KINDS).flat();
const BROKEN_BODIES = [
  '{"a":',
  'null',
  '7',
  '[{}]',
  '{"__proto__":{"id":1}}',
  '{"a":1e999}',
  Buffer.from([0xff, 0xfe, 0]),
];
const BAD_IDS = [
  '999999',
  '0',
  '-1',
  '1e3',
  '99999999999999999999',
  '%00',
  '%ff',
  'a'.repeat(40),
  'x'.repeat(3_000),
];

const placesIn = (value, path = []) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[...path, key], ...placesIn(value[key], [...path, key])])
    : [];

function withValue(body, [key, ...deeper], value) {
  const copy = Array.isArray(body) ? [...body] : { ...body };
  copy[key] = deeper.length > 0 ? withValue(body[key], deeper, value) : value;
  return copy;
}

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

function formWith(text) {
  const form = new FormData();
  form.set(
    'file',
    new Blob([`Name,Email,Phone,Salary,Date\n${text},a@example.com,${text},${text},${text}`]),
    text.slice(0, 300),
  );
  return form;
}

const FILTER_EXAMPLES = [
  [/^true or false/, true],
  [/^one of/, true],
  [/^a whole number/, 1],
  [/^a (date|time)/, '2027-01-01'],
];

/** Each filter's name, and a value like those that it takes. A choice takes as few as a flag. */
function filtersOf({ parameters = [] }) {
  const described = parameters.find(({ name }) => name === 'filter')?.description ?? '';
  return [...described.matchAll(/`(\w+)` \(?(.{0,20})/g)].map(([, name, expects]) => [
    name,
    FILTER_EXAMPLES.find(([pattern]) => pattern.test(expects))?.[1],
  ]);
}

/** Every field, filter and id is spoilt at least once with each kind of value that suits its type. */
function requestsFor(path, operation, token) {
  const url = path.replace(/\{\w+\}/g, (name) =>
    /slug|token/.test(name) || (name === '{id}' && /^\/api\/proposals\/.*\//.test(path))
      ? token
      : '1',
  );
  const { content = {} } = operation.requestBody ?? {};
  // A form whose file is optional takes JSON too.
  const schema =
    content['application/json']?.schema ?? content['multipart/form-data']?.schema.allOf?.[0];
  const body = schema && exampleOf(agency.document, schema);
  const queries = (operation.parameters ?? [])
    .filter((one) => one.in === 'query')
    .map(({ name }) => name);
  const withQuery = (name, value) => ({
    url: `${url}?${new URLSearchParams({ [name]: asText(value) })}`,
  });

  const spoilers = [
    ...(body ? [...placesIn(body), ['updatedAt']] : []).map((place) => ({
      example: place.reduce((value, key) => value[key], body),
      spoil: (value) => ({ url, body: withValue(body, place, value) }),
    })),
    ...queries.map((name) => ({ spoil: (value) => withQuery(name, value) })),
    ...filtersOf(operation).map(([name, example]) => ({
      example,
      spoil: (value) => withQuery('filter', { [name]: value }),
    })),
    ...['sort', 'range']
      .filter((name) => queries.includes(name))
      .map((name) => ({ spoil: (value) => withQuery(name, [value, value]) })),
  ];
  const anything = fc.oneof(
    fc.constantFrom(...HOSTILE),
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: 'binary' }),
  );
  const sample = (arbitrary, numRuns, salt) => fc.sample(arbitrary, { seed: SEED + salt, numRuns });
  return [
    ...spoilers.flatMap(({ example, spoil }, index) =>
      kindsFor(example)
        .flatMap((kind) => sample(fc.constantFrom(...KINDS[kind]), 1, index + path.length))
        .map(spoil),
    ),
    ...(spoilers.length > 0
      ? sample(fc.tuple(fc.constantFrom(...spoilers), anything), RUNS, path.length)
      : []
    ).map(([{ spoil }, value]) => spoil(value)),
    ...(path.includes('{') ? BAD_IDS : []).map((id) => ({
      url: path.replace(/\{\w+\}/g, id),
      body,
    })),
    ...(operation.isWrite ? BROKEN_BODIES : []).map((broken) => ({ url, body: broken })),
    ...(operation.requestBody?.content['multipart/form-data'] ? HOSTILE : []).map((value) => ({
      url,
      body: formWith(asText(value)),
    })),
    { url, body },
  ];
}

test('no operation answers 500 to wrong types, nulls, NULs, huge numbers, long text, broken JSON or unknown ids', async () => {
  const { portal } = await addSearch(agency);
  await agency.staff.post('/api/admin/interviews', { matchId: 1, startsAt: inDays(agency, 2) });
  await Promise.all([addLead(agency), addCandidate(agency), addClient(agency)]);
  await addRole(agency, { clientCompanyId: 1 });
  await addProposal(agency, { clientCompanyId: 1 });
  const { slug } = await addAdvert(agency);
  await apply(agency, { slug }, applicant());
  await agency.staff.post('/api/alerts', { message: 'Hello' });
  await setUpBilling(agency);
  await place(agency, { id: 2 }, inDays(agency, -1).slice(0, 10), { feeCents: 100_00 });
  await agency.staff.post('/api/admin/bookings', {
    leadId: 1,
    kind: 'hiring',
    startsAt: inDays(agency, 2),
    phone: '1',
  });
  const [{ token: callToken }] = await agency.db.query('SELECT token FROM bookings');

  // Deletions come last, and the portal first, so that each has real records to reach.
  const operations = ['get', 'put', 'patch', 'post', 'delete'].flatMap((method) =>
    Object.entries(agency.document.paths).flatMap(([path, item]) =>
      item[method]
        ? [
            {
              method: method.toUpperCase(),
              path,
              operation: { ...item[method], isWrite: method !== 'get' },
            },
          ]
        : [],
    ),
  );
  const isForClients = ({ operation }) => Number('x-for-clients' in operation);
  operations.sort((a, b) => isForClients(b) - isForClients(a));
  const failures = [];
  const statuses = [];
  for (const { method, path, operation } of operations) {
    const { token } = path.startsWith('/api/proposals/') ? await addProposal(agency) : {};
    // Unchecked against the document, since a status that it does not list is no 500.
    const { cookie } = operation['x-for-clients'] ? portal : agency.staff;
    const caller = Object.assign(new Caller(agency.url), { cookie });
    const requests = requestsFor(
      path,
      operation,
      token ?? (path.includes('/calls/') ? callToken : slug),
    );
    for (let at = 0; at < requests.length; at += 4) {
      await Promise.all(
        requests.slice(at, at + 4).map(async ({ url, body }) => {
          const { status } = await caller.send(method, url, body);
          statuses.push(status);
          if (status >= 500)
            failures.push(`${status} ${method} ${url} ${JSON.stringify(body)}`.slice(0, 400));
        }),
      );
    }
    if ((await agency.staff.get('/api/admin/profile')).status !== 401) continue;
    // The routes that ask for the password again have been given many wrong ones.
    await agency.db.query('DELETE FROM sign_in_counts');
    await agency.wait(0);
  }

  expect(failures).toEqual([]);
  // A run that was turned away at the door would prove nothing.
  const share = (pattern) =>
    statuses.filter((status) => pattern.test(status)).length / statuses.length;
  expect(operations.length).toBeGreaterThan(100);
  expect(share(/^2/)).toBeGreaterThan(0.1);
  expect(share(/401|429/)).toBeLessThan(0.03);
}, 600_000);
