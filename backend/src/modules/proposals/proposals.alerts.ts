import type { EntityManager } from 'typeorm';
import { formatDateTime } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { formatMoney } from '../../shared/money.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import type { AlertType } from '../alerts/alert.entity.js';
import type { NewAlert } from '../alerts/alerts.service.js';
import type { Proposal } from './entities/proposal.entity.js';
import { proposalSubject, numberOf } from './proposal-rules.js';
import { contactAddressOf } from './recipients.js';

async function alertOf(
  tx: EntityManager,
  proposal: Proposal,
  alertType: AlertType,
  message: string,
  facts: Record<string, string> = {},
): Promise<NewAlert> {
  return {
    alertType,
    message,
    email: await contactAddressOf(tx, proposal),
    about: proposalSubject(proposal),
    facts: labelled({
      Position: proposal.roleTitle,
      'Fee for each hire': `${formatMoney(proposal.feeCents)} including GST`,
      ...facts,
    }),
  };
}

export const PROPOSAL_ALERTS: AlertRules = {
  'proposal.first_read': ({ data: { proposal } }, { tx }) =>
    proposal.signedAt
      ? undefined
      : alertOf(
          tx,
          proposal,
          'proposal_viewed',
          `${proposal.clientName} is reading ${numberOf(proposal)}`,
        ),
  // Not at `proposal.signed`, when it may have no client yet, and so no owner.
  'proposal.work_started': ({ data: { proposal, signerName, signedAt, timeZone } }, { tx }) =>
    alertOf(
      tx,
      proposal,
      'proposal_signed',
      `${signerName} signed ${numberOf(proposal)} for ${proposal.clientName}`,
      {
        'Signed on': formatDateTime(signedAt, timeZone),
        Next: 'The role is open, and the client has been asked to confirm the brief.',
      },
    ),
  'proposal.seal_failed': ({ data: { proposal, reason } }, { tx }) =>
    alertOf(
      tx,
      proposal,
      'seal_failed',
      `${numberOf(proposal)} is signed, but its PDF could not be sealed`,
      { Reason: reason, Next: 'The signature is kept. Sealing is tried again until it works.' },
    ),
  'proposal.declined': ({ data: { proposal, reason } }, { tx }) =>
    alertOf(
      tx,
      proposal,
      'proposal_declined',
      `${proposal.clientName} declined ${numberOf(proposal)}`,
      { Reason: reason },
    ),
  'proposal.renewal_requested': ({ data: { proposal } }, { tx }) =>
    alertOf(
      tx,
      proposal,
      'proposal_requested',
      `${proposal.clientName} asked for a new proposal in place of ${numberOf(proposal)}`,
    ),
};
