import { HOUR } from '../../src/shared/dates.js';
import { addSignedRole } from './billing.js';
import { addMatch, inDays, present, signInToPortal } from './hiring.js';
import { addCandidate, newEmail } from './records.js';

export const hoursAfter = (time, hours) => new Date(Date.parse(time) + hours * HOUR).toISOString();

export const planOf = (agency, { email }, fields = {}) => ({
  interviewerName: 'Jo Citizen',
  interviewerEmail: email,
  place: '12 Example Road, Perth',
  minutes: 60,
  timeZone: 'Australia/Perth',
  openHours: [0, 1, 2].map((hours) => hoursAfter(inDays(agency, 3), hours)),
  booksAtOnce: false,
  ...fields,
});

export async function mailsTo(agency, address) {
  await agency.deliverMail();
  return agency.mailbox.to(address);
}

/** The API's path for the last interview link that was mailed to an address. */
export async function interviewPathOf(agency, address) {
  const texts = (await mailsTo(agency, address)).map(({ text }) => text).join('\n');
  return `/api/interviews/${[...texts.matchAll(/\/interview\/(\w+)/g)].at(-1)[1]}`;
}

/** A signed role with open times, unless `plan` is null, and its client in the portal. */
export async function addOpenRole(agency, plan = {}) {
  const role = await addSignedRole(agency);
  const client = { id: role.clientCompanyId, email: role.clientCompany.email };
  const portal = await signInToPortal(agency, client);
  const interviews = planOf(agency, client, plan ?? {});
  if (plan) await portal.put(`/api/portal/roles/${role.id}/brief`, { interviews });
  return { role, client, portal, hours: interviews.openHours };
}

export async function addPresented(agency, role, candidate) {
  candidate ??= await addCandidate(agency, { email: newEmail() });
  const match = await addMatch(agency, role, candidate);
  await present(agency, role, candidate, { shares: true });
  return { candidate, match, path: `/api/portal/matches/${match.id}` };
}

/** The client has said yes, and `link` is the candidate's own. */
export async function addInvited(agency, { role, portal }, known) {
  const presented = await addPresented(agency, role, known);
  await portal.put(presented.path, { status: 'book_interview' });
  return { ...presented, link: await interviewPathOf(agency, presented.candidate.email) };
}
