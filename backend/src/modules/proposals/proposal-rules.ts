import { randomBytes } from 'node:crypto';
import { willNotArrive } from '../../core/mail/delivery.js';
import { DAY, HOUR } from '../../shared/dates.js';
import { proposalNumberOf } from '../../shared/text.js';
import type { Proposal, ProposalStatus } from './entities/proposal.entity.js';

export const newToken = () => randomBytes(20).toString('hex');

export const isToken = (text: string) => /^[0-9a-f]{40}$/.test(text);

export const numberOf = (proposal: { id: number }) => `Proposal ${proposalNumberOf(proposal)}`;

export const proposalSubject = (proposal: Pick<Proposal, 'id' | 'clientName'>) =>
  ({
    type: 'proposal',
    id: proposal.id,
    label: `${proposalNumberOf(proposal)} for ${proposal.clientName}`,
  }) as const;

/** Whoever holds the link, as history names them. */
export const clientActor = ({ clientName }: Proposal) =>
  ({ type: 'client', name: clientName }) as const;

/** A proposal expires on time, whether or not the task that writes it down has run. */
export const statusAt = ({ status, expiresAt }: Proposal, now: Date): ProposalStatus =>
  status === 'sent' && expiresAt !== null && expiresAt <= now ? 'expired' : status;

/** `statusAt` in SQL, for a query with the parameter `now`. */
export const STATUS_NOW = `(CASE WHEN row.status = 'sent' AND row.expires_at <= :now
  THEN 'expired' ELSE row.status END)`;

/** When it stopped being open for signing, if it is expired or declined. */
export const lapsedAt = (proposal: Proposal, now: Date): Date | null =>
  statusAt(proposal, now) === 'expired' ? proposal.expiresAt : proposal.declinedAt;

/** Sending a copy to someone else does not take the reminders away from the contact. */
export const reminderAddressOf = ({ hasMailedContact, contactEmail, sentTo }: Proposal) =>
  hasMailedContact && sentTo ? contactEmail : sentTo;

/** Nobody is reminded of an email that never reached them, or at an address that has since refused one. */
export function isUnreachable({ sentTo, remindedOfMail: mail, reminder }: Proposal): boolean {
  if (!mail) return sentTo !== null;
  return willNotArrive(mail) || (reminder !== null && reminder.isRefused && reminder.id > mail.id);
}

const REMINDER_GAP = 3 * DAY;
const QUIET_AFTER_MAIL = 12 * HOUR;

/** 3 days after sending or 3 before expiry, whichever is next. It never crowds a message sent now. */
export function nextReminder(
  {
    sendsReminders,
    sentTo,
    sentAt,
    expiresAt,
  }: Pick<Proposal, 'sendsReminders' | 'sentTo' | 'sentAt' | 'expiresAt'>,
  now: Date,
): Date | null {
  if (!sendsReminders || !sentTo || !sentAt || !expiresAt) return null;
  const [first, last] = [sentAt.getTime() + REMINDER_GAP, expiresAt.getTime() - REMINDER_GAP];
  // A short validity has room for only the last.
  const times = last - first >= REMINDER_GAP ? [first, last] : [last];
  const next = times.find((time) => time > now.getTime() + QUIET_AFTER_MAIL);
  return next === undefined ? null : new Date(next);
}

/** The statuses in which each action may be taken. */
const ALLOWED = {
  edit: ['draft', 'sent', 'expired', 'declined'],
  send: ['draft', 'sent'],
  renew: ['expired', 'declined'],
  sign: ['sent'],
  decline: ['sent'],
} satisfies Record<string, ProposalStatus[]>;

export const REFUSALS: Record<ProposalStatus, string> = {
  draft: 'This proposal is still a draft, and has not been sent.',
  sent: 'This proposal is already open for signing.',
  signed: 'This proposal has already been signed, and cannot change.',
  expired: 'This proposal has expired, and must be renewed first.',
  declined: 'This proposal was declined, and must be renewed first.',
};

export type ProposalAction = keyof typeof ALLOWED;

export const refusalOf = (action: ProposalAction, status: ProposalStatus): string | undefined =>
  (ALLOWED[action] as ProposalStatus[]).includes(status) ? undefined : REFUSALS[status];
