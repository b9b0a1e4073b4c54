import { useAgency } from '../support/agency.js';
import { atOnce, created } from '../support/records.js';

const agency = useAgency();
const VIEWS = '/api/admin/saved-views';
const COLUMNS = '/api/admin/profile/columns';

const namesFor = async (caller) => (await caller.get(VIEWS)).body.map(({ name }) => name);

test('a view is its owner’s until shared, and then reaches those who may open its list', async () => {
  const { caller: mia } = await agency.addStaff('Mia', 'Tran', 'recruiter');
  const { caller: raj } = await agency.addStaff('Raj', 'Nair', 'recruiter');
  const { caller: books } = await agency.addStaff('Bea', 'Cole', 'bookkeeper');
  const contents = {
    list: 'leads',
    name: 'Hot',
    filter: { urgencyScore: 3, tags: ['Gone'], assignedTo: 999 },
    sortField: 'fullName',
    sortOrder: 'ASC',
    layout: 'table',
    columns: ['tags'],
  };
  const view = await created(mia.post(VIEWS, contents));
  const path = `${VIEWS}/${view.id}`;
  expect(view).toMatchObject({ ...contents, isShared: false, staffName: 'Mia Tran' });
  expect(await raj.list('/api/leads', view.filter)).toEqual([]);
  expect(await namesFor(agency.staff)).toEqual([]);
  expect((await agency.staff.delete(path)).status).toBe(404);

  await mia.put(path, { name: 'Hot leads', isShared: true, updatedAt: view.updatedAt });
  expect((await mia.put(path, { name: 'Late', updatedAt: view.updatedAt })).status).toBe(409);
  expect((await raj.get(VIEWS)).body).toMatchObject([
    { ...contents, name: 'Hot leads', isEditable: false },
  ]);
  expect((await raj.put(path, { name: 'Mine now' })).status).toBe(403);
  expect((await raj.delete(path)).status).toBe(403);
  expect(await namesFor(books)).toEqual([]);
  expect((await books.post(VIEWS, contents)).status).toBe(403);

  expect((await agency.staff.delete(path)).status).toBe(200);
  expect(await namesFor(mia)).toEqual([]);
});

test('a shared view of Mine shows each person their own, and one of a colleague stays theirs', async () => {
  const { caller: ivy } = await agency.addStaff('Ivy', 'Lund', 'recruiter');
  const idOf = async (caller) => (await caller.get('/api/admin/profile')).body.id;
  const [ivyId, adminId] = [await idOf(ivy), await idOf(agency.staff)];
  const share = (list, name, filter) =>
    created(ivy.post(VIEWS, { list, name, filter, isShared: true }));
  const views = [
    await share('leads', 'My leads', { assignedTo: ivyId }),
    await share('roles', 'My roles', { responsibleId: ivyId }),
    await share('leads', 'The owner’s', { assignedTo: adminId }),
  ];
  const filtersFor = async (caller) => (await caller.get(VIEWS)).body.map(({ filter }) => filter);
  expect(await filtersFor(agency.staff)).toEqual([
    { assignedTo: adminId },
    { responsibleId: adminId },
    { assignedTo: adminId },
  ]);

  for (const { id, filter } of (await agency.staff.get(VIEWS)).body)
    await agency.staff.put(`${VIEWS}/${id}`, { filter: { ...filter, q: 'solar' } });
  expect(await filtersFor(ivy)).toEqual([
    { assignedTo: ivyId, q: 'solar' },
    { responsibleId: ivyId, q: 'solar' },
    { assignedTo: adminId, q: 'solar' },
  ]);
  for (const { id } of views) await ivy.delete(`${VIEWS}/${id}`);
});

test('a view that is sent twice is saved once', async () => {
  const both = await atOnce(2, (at) =>
    agency.staff.post(VIEWS, { list: 'clients', name: at ? 'Twice' : 'TWICE' }),
  );
  expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
});

test('half a character in a filter is replaced, as the database cannot hold it', async () => {
  const view = { list: 'roles', name: 'Broken', filter: { q: 'a\ud800' } };
  expect((await created(agency.staff.post(VIEWS, view))).filter).toEqual({ q: 'a\ufffd' });
});

test.each([
  [{ filter: { colour: 'red' } }, 'filter', /no filter "colour"/],
  [{ filter: { status: 'lost' } }, 'filter', /must be one of/],
  [{ filter: [] }, 'filter', /must be an object/],
  [{ filter: { q: 'a\0' } }, 'q', /Search for text/],
  [{ filter: { leadSource: Array(500).fill('long') } }, 'filter', /2,000 characters/],
  [{ sortField: 'shoeSize' }, 'sort', /with one of/],
  [{ name: ' ' }, 'name', /required/],
])('a view that would not open is refused: %j', async (fields, field, message) => {
  const { body } = await agency.staff.post(VIEWS, { list: 'leads', name: 'Bad', ...fields });
  expect(body.errors[field]).toMatch(message);
});

test('columns are chosen for one person and one list, and can be reset', async () => {
  const { caller: other } = await agency.addStaff('Oli', 'Park', 'recruiter');
  const choose = async (list, columns) => (await agency.staff.put(COLUMNS, { list, columns })).body;
  await choose('leads', ['phone']);
  await choose('roles', []);
  expect(await choose('leads', ['phone', 'tags'])).toContainEqual({
    list: 'leads',
    columns: ['phone', 'tags'],
  });
  expect((await other.get(COLUMNS)).body).toEqual([]);
  expect(await choose('leads', null)).toEqual([{ list: 'roles', columns: [] }]);
});
