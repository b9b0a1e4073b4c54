import { TaskWorker } from '../../src/core/tasks/task-worker.js';
import { inTransaction } from '../../src/platform/database/transaction.js';
import { MINUTE } from '../../src/shared/dates.js';
import { BACKGROUND_HEADER } from '../../src/shared/session.js';
import { startApp, useAgency } from '../support/agency.js';
import { addAdvert, applicant, apply } from '../support/hiring.js';
import { addLead, addProposal, enquiry } from '../support/records.js';

const agency = useAgency();

const PATH = '/api/admin/changes';
const markerOf = async (caller = agency.staff) => (await caller.get(PATH)).body.marker;

async function moves(act) {
  const before = await markerOf();
  await act();
  return (await markerOf()) !== before;
}

test('an edit, a note, a deletion, an enquiry and a signature each move the marker', async () => {
  const { staff, stranger } = agency;
  const { id } = await addLead(agency);
  const { token } = await addProposal(agency, { status: 'sent' });
  const acts = [
    () => staff.put(`/api/leads/${id}`, { phone: '0491 570 156' }),
    () => staff.post(`/api/leads/${id}/notes`, { body: 'Ring on Friday.' }),
    () => staff.delete(`/api/leads/${id}`),
    () => stranger.post('/api/contact', enquiry()),
    () => stranger.post(`/api/proposals/${token}/sign`, { signerName: 'Jo Citizen' }),
  ];
  for (const act of acts) expect([String(act), await moves(act)]).toEqual([String(act), true]);
});

test('it moves at the commit, and not for what is rolled back', async () => {
  const { id } = await addLead(agency);
  const rename = (tx) => tx.query(`UPDATE leads SET full_name = 'Jo' WHERE id = $1`, [id]);
  const undone = () =>
    inTransaction(agency.db, async (tx) => {
      await rename(tx);
      throw new Error('Refused');
    }).catch(() => null);
  expect(await moves(undone)).toBe(false);

  const before = await markerOf();
  const during = await inTransaction(agency.db, async (tx) => {
    await rename(tx);
    return markerOf();
  });
  expect(during).toBe(before);
  expect(await markerOf()).not.toBe(before);
});

test('reading, being present and an idle worker leave it still', async () => {
  const { staff, document } = agency;
  const role = await addAdvert(agency);
  await apply(agency, role, applicant());
  const [{ id }] = await staff.list('/api/admin/applications', { jobRoleId: role.id });
  await agency.readResumes();
  await agency.sealDue();
  await agency.deliverMail();

  const reads = Object.entries(document.paths)
    .filter(([, { get }]) => get?.['x-permissions'])
    .map(([path]) => path.replace('{id}', path.includes('job-roles') ? role.id : id))
    // Downloads are written in history.
    .filter((path) => !/\{|export|personal-data|xero|pdf|backup|oauth/.test(path));
  expect(reads.length).toBeGreaterThan(60);
  const readAll = () => Promise.all(reads.map((path) => staff.get(path)));
  // The first reading of something may set it up.
  await readAll();
  expect(await moves(readAll)).toBe(false);

  const acts = [
    () => staff.put(`/api/admin/applications/${id}/presence`),
    () => staff.post('/api/admin/session/activity'),
    () => agency.app.get(TaskWorker).poll(),
  ];
  for (const act of acts) expect([String(act), await moves(act)]).toEqual([String(act), false]);
});

test('another process learns of a change, at any access level', async () => {
  const other = await startApp(agency.database.url);
  try {
    const { caller } = await other.addStaff('Bo', 'Keeper', 'bookkeeper');
    const before = await markerOf(caller);
    await addLead(agency);
    while ((await markerOf(caller)) === before) await new Promise(setImmediate);
    expect((await caller.get(PATH)).body).toEqual({ marker: await markerOf() });
  } finally {
    await other.app.close();
  }
});

test('asking in the background does not keep a session alive', async () => {
  const watcher = (await agency.signIn()).with({ [BACKGROUND_HEADER]: '1' });
  agency.clock.advance(10 * MINUTE);
  expect((await watcher.get(PATH)).status).toBe(200);
  agency.clock.advance(6 * MINUTE);
  expect((await watcher.get(PATH)).status).toBe(401);
});
