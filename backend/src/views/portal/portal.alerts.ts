import type { AlertRules } from '../../modules/alerts/alert-rules.js';
import type { NewAlert } from '../../modules/alerts/alerts.service.js';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import { formatAppointment } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { MATCH_STATUS } from '../../shared/shortlists.js';
import { factsOfRequest } from './portal.history.js';

const clientDid = (contact: Contact, did: string, others: Partial<NewAlert> = {}): NewAlert => ({
  alertType: 'client_action',
  message: `${contact.fullName} at ${contact.companyName} ${did}`,
  email: contact.email,
  ...others,
});

export const PORTAL_ALERTS: AlertRules = {
  'portal.role_switched': ({ data: { contact, title, isPaused } }) =>
    clientDid(contact, `${isPaused ? 'paused' : 'resumed'} ${title}`),
  'portal.candidate_moved': async (
    { data: { contact, match, status, interviewAt } },
    { timeZone },
  ) => {
    const isOff = interviewAt !== null && status === 'reject';
    const untold = match.candidate.email ? '' : '. They have no email, so tell them yourself';
    const did = `moved ${match.candidate.fullName} to ${MATCH_STATUS[status][0]} for ${match.jobRole.title}${isOff ? `, which cancelled their interview${untold}` : ''}`;
    const facts = labelled({
      Why: match.rejectionReason,
      [isOff ? 'Interview cancelled' : 'Interview still booked']:
        interviewAt && formatAppointment(interviewAt, await timeZone()),
    });
    return clientDid(contact, did, { facts, kind: isOff ? 'requests' : undefined });
  },
  'shortlist.client_noted': ({ data: { contact, match, content } }) =>
    clientDid(contact, `left a note on ${match.candidate.fullName}`, {
      facts: labelled({ Role: match.jobRole.title, Note: content }),
    }),
  'portal.times_proposed': async ({ data }, { timeZone }) => {
    const { candidate, jobRole } = data.match;
    return clientDid(
      data.contact,
      `proposed times to interview ${candidate.fullName} for ${jobRole.title}`,
      {
        alertType: 'interview_requested',
        facts: factsOfRequest(data, await timeZone()),
      },
    );
  },
  'portal.request_cancelled': ({ data: { contact, match, wasToMove } }) => {
    const request = wasToMove ? 'to move the interview with' : 'to interview';
    return clientDid(contact, `cancelled their request ${request} ${match.candidate.fullName}`);
  },
  'portal.help_requested': ({ data: { contact, body } }) =>
    clientDid(contact, 'asked for help', {
      alertType: 'help_requested',
      facts: labelled({ Message: body, 'Reply to': contact.email }),
    }),
};
