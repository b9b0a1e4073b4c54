import {
  creationEntries,
  editEntries,
  statusEntry,
  noteEntry,
  deletionEntry,
} from '../../core/activity/common-entries.js';
import type { HistoryRules } from '../../core/activity/history.js';
import { sentenceCase } from '../../shared/text.js';

export const LEAD_HISTORY: HistoryRules = {
  'lead.created': ({ data }, context) => creationEntries('Added the lead', data.lead, context),
  'lead.updated': editEntries,
  'lead.assigned_in_turn': async ({ data }, { staffName }) => ({
    kind: 'assigned',
    summary: `Assigned to ${await staffName(data.ownerId)}, in turn`,
  }),
  'turns.changed': ({ data: { names } }) => ({
    kind: 'edited',
    summary:
      names.length > 0
        ? `Set new leads to be assigned in turn to ${new Intl.ListFormat('en-AU').format(names)}`
        : 'Stopped assigning new leads in turn',
  }),
  'lead.status_changed': statusEntry,
  'lead.noted': noteEntry,
  'lead.form_sent': ({ data: { form, message, facts, isNew, isSetAside } }) => ({
    kind: 'submission',
    summary: `Sent the ${form.toLowerCase()}${isSetAside ? ', which was set aside in a flood of forms' : ''}`,
    body: message,
    facts,
    status: isNew ? 'new' : null,
  }),
  'lead.contact_logged': ({ data: { channel, notes } }) =>
    channel === 'call'
      ? { kind: 'call', summary: 'Logged a call', body: notes, note: notes }
      : { kind: 'mail', summary: 'Logged an email', body: notes, note: notes },
  'lead.subscription_changed': ({ data }) => ({
    kind: 'mail',
    summary: data.isSubscribed ? 'Subscribed again' : 'Unsubscribed from marketing email',
  }),
  'lead.converted': ({ data: { client, isNewClient } }) => ({
    kind: 'status',
    status: 'client',
    summary: `${isNewClient ? 'Converted' : 'Attached'} to the client ${client.companyName}`,
  }),
  'lead.lost_client': ({ data: { companyName, status } }) => ({
    kind: status ? 'status' : 'edited',
    status,
    summary: `Deleted the client ${companyName}${status ? `, which moved this lead to ${sentenceCase(status)}` : ''}`,
  }),
  'lead.set_aside': () => ({ kind: 'edited', summary: 'Set the lead aside, in a flood of forms' }),
  'lead.released': () => ({ kind: 'edited', summary: 'Kept the lead, which had been set aside' }),
  'lead.deleted': deletionEntry,
};
