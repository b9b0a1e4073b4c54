import type { EntityManager } from 'typeorm';
import type { AlertRules } from '../../modules/alerts/alert-rules.js';
import type { NewAlert } from '../../modules/alerts/alerts.service.js';
import { Client } from '../../modules/clients/client.entity.js';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import { findRow } from '../../platform/database/editing.js';
import { formatAppointment } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { MATCH_STATUS } from '../../shared/shortlists.js';
import { factsOfRequest } from './portal.history.js';

/** What concerns a role goes to its owner, if it has one. */
async function clientDid(
  tx: EntityManager,
  contact: Contact,
  did: string,
  others: Partial<NewAlert> = {},
): Promise<NewAlert> {
  const { assignedTo } = await findRow(tx, Client, contact.clientCompanyId, 'client');
  return {
    alertType: 'client_action',
    message: `${contact.fullName} at ${contact.companyName} ${did}`,
    email: contact.email,
    ...others,
    owner: others.owner ?? assignedTo,
  };
}

export const PORTAL_ALERTS: AlertRules = {
  'portal.role_switched': ({ data: { contact, title, isPaused, owner } }, { tx }) =>
    clientDid(tx, contact, `${isPaused ? 'paused' : 'resumed'} ${title}`, { owner }),
  'portal.candidate_moved': async (
    { data: { contact, match, status, interviewAt } },
    { tx, timeZone },
  ) => {
    const isOff = interviewAt !== null && status === 'reject';
    const untold = match.candidate.email ? '' : '. They have no email, so tell them yourself';
    const did = `moved ${match.candidate.fullName} to ${MATCH_STATUS[status][0]} for ${match.jobRole.title}${isOff ? `, which cancelled their interview${untold}` : ''}`;
    const facts = labelled({
      Why: match.rejectionReason,
      [isOff ? 'Interview cancelled' : 'Interview still booked']:
        interviewAt && formatAppointment(interviewAt, await timeZone()),
    });
    return clientDid(tx, contact, did, { facts, owner: match.jobRole.assignedTo });
  },
  'shortlist.client_noted': ({ data: { contact, match, content } }, { tx }) =>
    clientDid(tx, contact, `left a note on ${match.candidate.fullName}`, {
      facts: labelled({ Role: match.jobRole.title, Note: content }),
      owner: match.jobRole.assignedTo,
    }),
  'portal.times_proposed': async ({ data }, { tx, timeZone }) => {
    const { candidate, jobRole } = data.match;
    return clientDid(
      tx,
      data.contact,
      `proposed times to interview ${candidate.fullName} for ${jobRole.title}`,
      {
        alertType: 'interview_requested',
        facts: factsOfRequest(data, await timeZone()),
        owner: jobRole.assignedTo,
      },
    );
  },
  'portal.request_cancelled': ({ data: { contact, match, wasToMove } }, { tx }) => {
    const request = wasToMove ? 'to move the interview with' : 'to interview';
    return clientDid(
      tx,
      contact,
      `cancelled their request ${request} ${match.candidate.fullName}`,
      { owner: match.jobRole.assignedTo },
    );
  },
  'portal.help_requested': ({ data: { contact, body } }, { tx }) =>
    clientDid(tx, contact, 'asked for help', {
      alertType: 'help_requested',
      facts: labelled({ Message: body, 'Reply to': contact.email }),
    }),
};
