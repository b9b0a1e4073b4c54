import { MINUTE } from '../../../src/shared/dates.js';
import { startApp, useAgency } from '../../support/agency.js';
import { addProposal, created, enquiry } from '../../support/records.js';

const agency = useAgency();

const change = (id, body) => agency.staff.put(`/api/admin/staff/${id}`, body);
const enquire = (app = agency) => app.stranger.post('/api/contact', enquiry());
const announce = (message) => created(agency.staff.post('/api/alerts', { message }));
const subjectsTo = ({ email }) => agency.mailbox.to(email).map(({ subject }) => subject);
const statusesTo = async ({ email }) =>
  (
    await agency.db.query('SELECT status FROM mail_messages WHERE recipient = $1 ORDER BY id', [
      email,
    ])
  ).map(({ status }) => status);

test('a demotion withdraws the queued and held mail that the new level may not read', async () => {
  const [mia, raj] = [await agency.addStaff('Mia', 'Tran'), await agency.addStaff('Raj', 'Nair')];
  const offline = await startApp(agency.database.url, {}, agency.clock);
  await enquire(offline);
  await offline.app.close();
  await enquire();
  await announce('The office shuts at noon');

  await change(mia.id, { role: 'bookkeeper' });
  await change(raj.id, { role: 'recruiter' });
  expect(await statusesTo(mia)).toEqual(['withdrawn', 'withdrawn', 'queued']);
  expect(await statusesTo(raj)).toEqual(['held', 'queued', 'queued']);
  await agency.deliverMail();
  expect(subjectsTo(mia)).toEqual(['The office shuts at noon']);
});

test('deactivation withdraws internal mail, but not what they are sent as a client', async () => {
  const kit = await agency.addStaff('Kit', 'Reyes');
  await announce('The safe has a new code');
  const { id } = await addProposal(agency);
  await agency.staff.post(`/api/admin/proposals/${id}/send-email`, { to: kit.email });

  await change(kit.id, { isActive: false });
  expect(await statusesTo(kit)).toEqual(['withdrawn', 'queued']);
  await agency.deliverMail();
  expect(subjectsTo(kit)).toEqual([expect.stringMatching(/^Your proposal/)]);
});

test('a message that was being tried during the change is not tried again', async () => {
  const lee = await agency.addStaff('Lee', 'Park');
  await announce('The alarm has a new code');
  await agency.db.query(`UPDATE mail_messages SET status = 'sending' WHERE recipient = $1`, [
    lee.email,
  ]);
  await change(lee.id, { isActive: false });
  expect(await statusesTo(lee)).toEqual(['sending']);

  await agency.wait(2 * MINUTE);
  await agency.deliverMail();
  expect([await statusesTo(lee), subjectsTo(lee)]).toEqual([['withdrawn'], []]);
});
