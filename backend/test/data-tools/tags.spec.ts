import { useAgency } from '../support/agency.js';
import {
  addCandidate,
  addClient,
  addLead,
  addRole,
  atOnce,
  everyTable,
  historyOf,
  newEmail,
} from '../support/records.js';
import { importFile, PATHS, rowsOfCsv } from '../support/spreadsheets.js';

const agency = useAgency();

const ADD = {
  leads: (fields) => addLead(agency, fields),
  clients: (fields) => addClient(agency, fields),
  candidates: (fields) => addCandidate(agency, fields),
  roles: async (fields) =>
    addRole(agency, { clientCompanyId: (await addClient(agency)).id, ...fields }),
};
const HISTORY = {
  leads: 'leadId',
  clients: 'clientCompanyId',
  candidates: 'candidateId',
  roles: 'jobRoleId',
};

const tagsOf = async (kind, { id }) => (await agency.staff.get(`${PATHS[kind]}/${id}`)).body.tags;
const found = async (kind, filter) =>
  (await agency.staff.list(PATHS[kind], filter, { sort: ['id', 'ASC'] })).map(({ id }) => id);

test.each(Object.keys(ADD))('%s are tagged, found, retagged and exported', async (kind) => {
  const { staff } = agency;
  const path = PATHS[kind];
  const first = await ADD[kind]({ tags: [' Expo  2027 ', 'VIP', 'vip', ''] });
  const second = await ADD[kind]({ tags: ['expo 2027'] });
  const third = await ADD[kind]({});
  expect([first.tags, second.tags, third.tags]).toEqual([['Expo 2027', 'VIP'], ['Expo 2027'], []]);

  expect(await found(kind, { tags: 'EXPO 2027' })).toEqual([first.id, second.id]);
  expect(await found(kind, { tags: ['vip', 'Expo 2027'] })).toEqual([first.id]);
  expect(await found(kind, { tags: null, id: [first.id, third.id] })).toEqual([third.id]);
  expect(await found(kind, { q: 'vip' })).toEqual([first.id]);

  const ids = [first.id, second.id, third.id];
  const edit = { ids, addTags: ['vip', 'North, far'], removeTags: ['EXPO 2027'] };
  await atOnce(2, () => staff.post(`${path}/bulk-edit`, edit));
  expect((await staff.get(`${path}/tags`)).body).toEqual([
    { name: 'North, far', count: 3 },
    { name: 'VIP', count: 3 },
  ]);
  const history = await historyOf(agency, { [HISTORY[kind]]: first.id, kind: 'edited' });
  expect(history.map(({ summary }) => summary)).toEqual([
    'Added the tags Expo 2027 and VIP',
    'Added the tag North, far',
    'Removed the tag Expo 2027',
  ]);

  const stale = await staff.put(`${path}/${first.id}`, first);
  expect(stale.status).toBe(409);
  const { body: csv } = await staff.get(`${path}/export?filter={"id":${first.id}}`);
  // Each new column comes last, so that released ones keep their places.
  const later = path.endsWith('client-companies') ? ['Legal name', 'ABN', 'Purchase order'] : [];
  expect(Object.entries(rowsOfCsv(csv)[0]).slice(-1 - later.length)).toEqual([
    ['Tags', 'VIP\nNorth, far\n'],
    ...later.map((heading) => [heading, '']),
  ]);
});

test('a tag is renamed, joined to another and deleted for all, and saved views follow', async () => {
  const { staff } = agency;
  const both = await addLead(agency, { tags: ['Cold', 'Keep', 'Frozen'] });
  const one = await addLead(agency, { tags: ['Frozen'] });
  const client = await addClient(agency, { tags: ['Cold'] });
  const view = { list: 'leads', name: 'Chilly', filter: { tags: ['cold'], status: 'new' } };
  await staff.post('/api/admin/saved-views', view);

  const rename = () => staff.post('/api/leads/tags/rename', { name: 'cold', newName: 'FROZEN' });
  expect((await rename()).body).toEqual({ count: 1 });
  expect((await rename()).status).toBe(404);
  expect(await tagsOf('leads', both)).toEqual(['FROZEN', 'Keep']);
  expect(await tagsOf('leads', one)).toEqual(['FROZEN']);
  expect(await tagsOf('clients', client)).toEqual(['Cold']);
  const [{ filter }] = (await staff.get('/api/admin/saved-views')).body;
  expect(filter).toEqual({ tags: ['FROZEN'], status: 'new' });

  const remove = async () => (await staff.post('/api/leads/tags/delete', { name: 'Frozen' })).body;
  expect([await remove(), await remove()]).toEqual([{ count: 2 }, { count: 0 }]);
  expect(await tagsOf('leads', both)).toEqual(['Keep']);
  expect(await found('leads', filter)).toEqual([]);
  expect(await found('leads', { q: 'frozen' })).toEqual([]);
  expect(await historyOf(agency, { event: 'tag.deleted' })).toMatchObject([
    { summary: 'Deleted the tag Frozen from 2 leads' },
  ]);
});

test('an import uses the spelling that a tag has, and reports one that is too long', async () => {
  await addLead(agency, { tags: ['Trade show'] });
  const csv = [
    'Name,Email,Tags',
    `Al Ames,${newEmail()},TRADE SHOW; Roofing`,
    `Bo Beck,${newEmail()},roofing`,
    `Cy Cole,${newEmail()},${'x'.repeat(51)}`,
  ].join('\n');
  const { body } = await importFile(agency, 'leads', csv);
  const leads = await agency.staff.list('/api/leads', { tags: 'Roofing' }, { sort: ['id', 'ASC'] });
  expect(leads.map(({ tags }) => tags)).toEqual([['Trade show', 'Roofing'], ['Roofing']]);
  expect(JSON.stringify(body)).toMatch(/50 characters/);

  await importFile(
    agency,
    'roles',
    'Title,Client,Client email,Tags\nSparky,Volt Co,volt@example.com,Retained',
  );
  expect(await agency.staff.list(PATHS.roles, { tags: 'retained' })).toMatchObject([
    { title: 'Sparky', tags: ['Retained'] },
  ]);
});

test('a merge keeps the tags of both, a download holds them and an erasure leaves none', async () => {
  const { staff } = agency;
  const email = newEmail();
  const kept = await addCandidate(agency, { fullName: 'Ida Quill', email, tags: ['zzA', 'zzB'] });
  const other = await addCandidate(agency, { fullName: 'Ida Quill', tags: ['ZZB', 'zzC'] });
  const bystander = await addLead(agency, { tags: [`Via ${email}`] });
  const path = `${PATHS.candidates}/${kept.id}`;
  await staff.post(`${path}/merge`, { otherId: other.id });
  expect(await tagsOf('candidates', kept)).toEqual(['zzA', 'zzB', 'zzC']);
  expect((await staff.get(`${path}/personal-data`)).body.candidates).toMatchObject([
    { tags: ['zzA', 'zzB', 'zzC'] },
  ]);

  expect((await staff.delete(`${path}/personal-data`)).status).toBe(200);
  expect(JSON.stringify(await everyTable(agency.db))).not.toMatch(/zz[ABC]\b/);
  expect(await tagsOf('leads', bystander)).toEqual(['Via [erased]']);
});

test('too long a tag, and too many, are refused', async () => {
  const many = Array.from({ length: 100 }, (_, at) => `n${at}`);
  const { id } = await addLead(agency, { tags: many });
  const add = async (addTags) =>
    (await agency.staff.post('/api/leads/bulk-edit', { ids: [id], addTags })).body.errors.addTags;
  expect(await add(['x'.repeat(51)])).toMatch(/at most 50 characters/);
  expect(await add(['One more'])).toBe('A record can have at most 100 tags');
});
