/** Whether someone may be in a sequence. It is asked at the start, and again before each step. */
import { type EntityManager, IsNull, MoreThan } from 'typeorm';
import { hasCandidateConsented } from '../applications/consent.js';
import { Booking } from '../bookings/booking.entity.js';
import { Candidate, type CandidateStatus } from '../candidates/candidate.entity.js';
import { isUndeliverable } from '../conversations/bounces/bounced-address.entity.js';
import { Lead, type LeadStatus } from '../leads/lead.entity.js';
import { hasLeadConsented } from '../leads/marketing/consent.js';
import type { Ending } from './endings.js';
import type { Enrolled } from './enrolment.entity.js';

export type Person = Lead | Candidate;

export const BARRED: Partial<Record<LeadStatus | CandidateStatus, Ending>> = {
  client: 'client',
  closed: 'closed',
  dnq: 'closed',
  placed: 'unavailable',
  unavailable: 'unavailable',
};

export const TABLES = { lead: 'leads', candidate: 'candidates' } as const;

export const findPerson = (tx: EntityManager, { type, id }: Enrolled): Promise<Person | null> =>
  type === 'lead' ? tx.findOneBy(Lead, { id }) : tx.findOneBy(Candidate, { id });

const hasConsented = (tx: EntityManager, person: Person) =>
  person instanceof Lead ? hasLeadConsented(tx, person) : hasCandidateConsented(tx, person);

const hasCallAhead = async (tx: EntityManager, person: Person, now: Date) =>
  person instanceof Lead &&
  tx.existsBy(Booking, { leadId: person.id, cancelledAt: IsNull(), startsAt: MoreThan(now) });

/** Returns what keeps them out, if anything. */
export async function barTo(tx: EntityManager, person: Person, now: Date) {
  if (!person.email) return 'no_address';
  if (person instanceof Lead && person.setAsideAt) return 'set_aside';
  if (person.unsubscribedAt) return 'unsubscribed';
  if (!(await hasConsented(tx, person))) return 'no_consent';
  if (await isUndeliverable(tx, person.email)) return 'bounced';
  return BARRED[person.status] ?? ((await hasCallAhead(tx, person, now)) ? 'booked' : undefined);
}
