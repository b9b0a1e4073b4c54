import { ChasingTask } from '../../src/modules/chasing/reminders/chasing.task.js';
import { InvoicingTask } from '../../src/modules/invoices/invoicing.task.js';
import { OWNER } from './agency.js';
import { addMatch } from './hiring.js';
import { addCandidate, addClient, addProposal, addRole, created, newEmail } from './records.js';

export const BANK = { accountName: 'Firstday Pty Ltd', bsb: '063000', accountNumber: '1234 5678' };

/** Sets the clock, and signs in again. */
export async function goTo(agency, time) {
  agency.clock.set(new Date(time));
  await agency.wait(0);
}

export const setBusiness = ({ staff }, fields) => staff.put('/api/admin/settings/business', fields);

export const setBank = ({ staff }, fields = {}) =>
  staff.put('/api/admin/settings/bank', { ...BANK, currentPassword: OWNER.password, ...fields });

export async function setUpBilling(agency) {
  await setBusiness(agency, { abn: '51824753556' });
  await setBank(agency);
}

export async function runInvoicing({ app }) {
  await app.get(InvoicingTask).run();
  await app.get(ChasingTask).run();
}

export async function sign(agency, { id, token }) {
  await agency.stranger.post(`/api/proposals/${token}/sign`, { signerName: 'Jo Citizen' });
  const { jobRoleId } = (await agency.staff.get(`/api/proposals/${id}`)).body;
  return (await agency.staff.get(`/api/admin/job-roles/${jobRoleId}`)).body;
}

export async function addSignedRole(agency, clientFields = {}, investmentAmount = 3500) {
  const clientCompanyId = (await addClient(agency, clientFields)).id;
  return sign(agency, await addProposal(agency, { clientCompanyId, investmentAmount }));
}

export const addUnsignedRole = async (agency, fields = {}) =>
  addRole(agency, { clientCompanyId: (await addClient(agency)).id, ...fields });

export async function tryToPlace(
  agency,
  role,
  startDate,
  { fullName = 'Sam Okafor', ...fields } = {},
) {
  const match = await addMatch(
    agency,
    role,
    await addCandidate(agency, { fullName, email: newEmail() }),
  );
  return agency.staff.post('/api/admin/placements', { matchId: match.id, startDate, ...fields });
}

export const place = (...args) => created(tryToPlace(...args));

export const invoicesFor = ({ staff }, { id }) =>
  staff.list('/api/admin/invoices', { placementId: id }, { sort: ['number', 'ASC'] });

export async function subjectsTo(agency, address, pattern) {
  await agency.deliverMail();
  return agency.mailbox
    .to(address)
    .flatMap(({ subject }) => (pattern.test(subject) ? subject : []));
}

export const callPathOf = (text) => `/api/calls/${text.match(/\/call\/(\w+)/)[1]}`;
