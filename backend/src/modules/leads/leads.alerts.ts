import { formatDateTime } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import { waitingWriterOf } from './writers.js';

export const LEAD_ALERTS: AlertRules = {
  'lead.enquired': ({ data: { enquiry, facts, isNew } }) => ({
    alertType: 'new_lead',
    message: `${isNew ? 'New' : 'Another'} enquiry from ${enquiry.fullName} at ${enquiry.companyName}`,
    email: enquiry.email,
    facts: [...facts, ...labelled({ Message: enquiry.message })],
  }),
  'lead.reply_overdue': async ({ data: { lead, occasion } }, { timeZone }) => {
    const { fullName, companyName, phone } = waitingWriterOf(lead) ?? lead;
    return {
      alertType: 'lead_unanswered',
      occasion,
      message: `${fullName} has waited over 4 business hours for a reply`,
      email: lead.email,
      facts: labelled({
        Company: companyName,
        Phone: phone,
        Enquired:
          lead.awaitingReplySince && formatDateTime(lead.awaitingReplySince, await timeZone()),
      }),
    };
  },
  'lead.answered': () => ({ closes: ['new_lead', 'lead_unanswered'] }),
};
