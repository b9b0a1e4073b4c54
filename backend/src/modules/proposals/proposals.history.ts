import {
  creationEntries,
  noteEntry,
  statusEntry,
  deletionEntry,
} from '../../core/activity/common-entries.js';
import type { HistoryRules } from '../../core/activity/history.js';
import { formatMoney } from '../../shared/money.js';
import { numberOf } from './proposal-rules.js';

export const PROPOSAL_HISTORY: HistoryRules = {
  'proposal.created': ({ data: { proposal } }, context) =>
    creationEntries(
      `Wrote a proposal: ${proposal.roleTitle}, ${formatMoney(proposal.feeCents)}`,
      proposal,
      context,
    ),
  'proposal.revised': ({ data }) => ({
    kind: 'edited',
    summary: `Made version ${data.version}`,
    body: data.changes,
  }),
  'proposal.noted': noteEntry,
  'proposal.reminders_switched': ({ data }) => ({
    kind: 'edited',
    summary: `Turned reminders ${data.isOn ? 'on' : 'off'}`,
  }),
  'proposal.opened': () => statusEntry({ data: { from: 'draft', to: 'sent' } }),
  'proposal.link_replaced': () => ({ kind: 'edited', summary: 'Replaced the link' }),
  'proposal.first_read': () => ({ kind: 'viewed', summary: 'Started reading the proposal' }),
  'proposal.signed': ({ data }) => ({
    kind: 'signed',
    status: 'signed',
    summary: `Signed version ${data.version} of the proposal`,
  }),
  'proposal.work_started': ({ data: { proposal } }) => ({
    kind: 'signed',
    summary: `${numberOf(proposal)} was signed, at ${formatMoney(proposal.feeCents)} for each hire`,
  }),
  'proposal.declined': ({ data }) => ({
    kind: 'status',
    status: 'declined',
    summary: 'Declined the proposal',
    body: data.reason,
  }),
  'proposal.expired': () => ({
    kind: 'status',
    status: 'expired',
    summary: 'The proposal expired unsigned',
  }),
  'proposal.renewal_requested': () => ({ kind: 'submission', summary: 'Asked for a new proposal' }),
  'proposal.renewed': ({ data }) => ({
    kind: 'status',
    status: 'sent',
    summary: `Renewed the proposal as version ${data.version}`,
    body: data.changes,
  }),
  'proposal.archived': () => ({ kind: 'deleted', summary: 'Archived the signed proposal' }),
  'proposal.deleted': deletionEntry,
};
