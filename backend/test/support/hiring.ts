import { DAY } from '../../src/shared/dates.js';
import { addCandidate, addClient, addRole, created, newEmail, tokenIn } from './records.js';
import { formOf } from './resumes.js';

export const applicant = (answers = {}) => ({
  fullName: 'Sam Okafor',
  email: newEmail(),
  phone: '0491 570 157',
  location: 'Geelong, VIC',
  yearsExperience: 3,
  ...answers,
});

export async function addAdvert(agency, fields = {}, advert = {}) {
  const { id } = await addRole(agency, {
    clientCompanyId: (await addClient(agency)).id,
    ...fields,
  });
  const body = { advert: 'Sell solar to homeowners.', ...advert };
  return (await agency.staff.put(`/api/admin/job-roles/${id}/advert`, body)).body;
}

export const apply = ({ stranger }, { slug }, answers, ...file) =>
  stranger.post(`/api/jobs/${slug}/applications`, formOf(answers, ...file));

export const addMatch = ({ staff }, role, candidate, fields = {}) =>
  created(
    staff.post('/api/admin/matches', { jobRoleId: role.id, candidateId: candidate.id, ...fields }),
  );

export const share = ({ staff }, role, body = {}) =>
  staff.post(`/api/admin/job-roles/${role.id}/share`, body);

/** Writes what the client will read, with the resume and contact details unless `fields` say otherwise. */
export const present = ({ staff }, role, candidate, fields = {}) =>
  staff.put(`/api/admin/job-roles/${role.id}/presentations/${candidate.id}`, {
    pitch: 'Worth meeting.',
    includesResume: true,
    includesContactDetails: true,
    includesScore: true,
    consent: 'phone',
    ...fields,
  });

/** Presents everyone on a role's shortlist, and shares them. */
export async function presentAll(agency, role) {
  for (const { candidate } of await agency.staff.list('/api/admin/matches', { jobRoleId: role.id }))
    await present(agency, role, candidate);
  await share(agency, role);
}

export async function signInToPortal(agency, { id, email }) {
  const { body } = await agency.staff.post(`/api/admin/client-companies/${id}/portal-link`, {
    email,
  });
  const caller = agency.visitor();
  const { status } = await caller.post('/api/portal/sign-in', { token: tokenIn(body.url) });
  if (status !== 200) throw new Error(`Signing in to the portal answered ${status}`);
  return caller;
}

/** A client who is signed in, with one role and one shared candidate who has a resume. */
export async function addSearch(agency, candidateFields = {}) {
  const client = await addClient(agency);
  const role = await addRole(agency, { clientCompanyId: client.id });
  const candidate = await addCandidate(agency, { email: newEmail(), ...candidateFields });
  const file = formOf({}, `The resume of ${candidate.email}`);
  const resume = await created(
    agency.staff.post(`/api/admin/candidates/${candidate.id}/resumes`, file),
  );
  const match = await addMatch(agency, role, candidate);
  await present(agency, role, candidate, { shares: true });
  const portal = await signInToPortal(agency, client);
  return {
    client,
    role,
    candidate,
    resume,
    match,
    portal,
    path: `/api/portal/matches/${match.id}`,
  };
}

/** On the hour. */
export const inDays = ({ clock }, days) =>
  `${clock
    .in(days * DAY)
    .toISOString()
    .slice(0, 13)}:00:00.000Z`;

/** The properties of the calendar invitation in each message to an address, oldest first. */
export async function invitationsTo(agency, address) {
  await agency.deliverMail();
  return agency.mailbox.to(address).flatMap(({ attachments }) => {
    const text = attachments
      .find(({ contentType }) => contentType === 'text/calendar')
      ?.content.toString();
    const lines = text?.replace(/\r\n /g, '').split('\r\n') ?? [];
    return text
      ? Object.fromEntries(lines.map((line) => line.match(/^([\w-]*)[:;]?(.*)/).slice(1)))
      : [];
  });
}
