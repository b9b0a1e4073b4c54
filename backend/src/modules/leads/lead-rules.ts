import { type Actor, staffIdOf } from '../../core/access/actor.js';
import { AD_CLICK_IDS, type Campaign, PAID_MEDIUM } from '../../shared/enquiry-options.js';
import type { Lead, LeadSource, LeadStatus } from './lead.entity.js';

export function urgencyOf(timeline: string | null | undefined): number {
  if (timeline === 'immediate' || timeline === '1-2-weeks') return 3;
  return timeline === 'month' || timeline === '1-month' ? 2 : 1;
}

export const sourceOf = (kind: 'contact' | 'guide', campaign: Campaign | null): LeadSource =>
  AD_CLICK_IDS.some((name) => campaign?.[name]) || PAID_MEDIUM.test(campaign?.utm_medium ?? '')
    ? 'ad'
    : kind;

const FIRST_REACHED: Partial<Record<LeadStatus, keyof Lead>> = {
  contacted: 'contactedAt',
  booked: 'bookedAt',
  call_done: 'callCompletedAt',
  client: 'convertedAt',
};

/** What else changes when staff move a lead: the reply clock stops, and the stage is dated. */
export function effectsOfStatus(
  lead: Lead,
  status: LeadStatus,
  now: Date,
  actor: Actor,
): Partial<Lead> {
  const stamp = FIRST_REACHED[status];
  return {
    awaitingReplySince: null,
    ...(lead.awaitingReplySince &&
      !lead.firstRepliedAt && {
        firstAskedAt: lead.awaitingReplySince,
        firstRepliedAt: now,
        firstRepliedBy: staffIdOf(actor),
      }),
    ...(stamp && lead[stamp] === null && { [stamp]: now }),
    ...(status === 'booked' && { isBooked: true }),
  };
}

type FromForm = Pick<
  Lead,
  | 'phone'
  | 'companyName'
  | 'hiringTimeline'
  | 'urgencyScore'
  | 'consentedAt'
  | 'consentSource'
  | 'awaitingReplySince'
>;

/** Anyone can type any address, so a later form fills blanks and overwrites nothing. */
export function afterAnotherForm(lead: Lead, form: FromForm): Partial<Lead> {
  const isDormant = ['not_ready', 'closed', 'dnq'].includes(lead.status);
  return {
    phone: lead.phone ?? form.phone,
    companyName: lead.companyName ?? form.companyName,
    hiringTimeline: lead.hiringTimeline ?? form.hiringTimeline,
    consentedAt: lead.consentedAt ?? form.consentedAt,
    consentSource: lead.consentSource ?? form.consentSource,
    awaitingReplySince: lead.awaitingReplySince ?? form.awaitingReplySince,
    urgencyScore: Math.max(lead.urgencyScore, form.urgencyScore),
    status: isDormant ? 'new' : lead.status,
  };
}
