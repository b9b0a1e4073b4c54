/** What one record holds after another has been merged into it. */
import { isDeepStrictEqual } from 'node:util';
import { joinSkills } from '../../modules/candidates/skills.js';
import type { RecordKind } from '../records/kinds.js';

export type Merging = Record<string, unknown> & { id: number; createdAt: Date; updatedAt: Date };

/** These are put together, not chosen between. */
const COMBINED = ['skills', 'notes', 'createdAt'];

const EARLIEST = [
  'createdAt',
  'firstAskedAt',
  'firstRepliedAt',
  'contactedAt',
  'bookedAt',
  'callCompletedAt',
  'convertedAt',
];
const EITHER = [
  'notes',
  'isBooked',
  'reminderSent',
  'bookingEmail',
  'clientCompanyId',
  'convertedFromLeadId',
];

/** Fields that belong to another, and come from whichever record that one does. */
const FOLLOWERS: Partial<Record<string, string[]>> = {
  // Consent was given for one address, and does not pass to another.
  email: ['consentedAt', 'consentSource'],
  followUpOn: ['followUpOwner'],
  leadSource: ['campaign'],
};

export const choosableIn = ({ fields }: RecordKind) =>
  fields.filter(({ name }) => !COMBINED.includes(name));

export const isBlank = (value: unknown) => value === null || value === '';

const earliestOf = (times: unknown[]) =>
  times.filter((time) => time instanceof Date).sort((a, b) => a.getTime() - b.getTime())[0] ?? null;

/** Taking the other lead's status is a change of status, which stops the reply clock. Going back to New does not. */
const waitingSince = (leads: Merging[], status: unknown) =>
  earliestOf(
    leads
      .filter((lead) => lead.status === status || status === 'new')
      .map((lead) => lead.awaitingReplySince),
  );

export function combine(kind: RecordKind, kept: Merging, other: Merging, take: string[]) {
  const values: Record<string, unknown> = {};
  for (const { name } of choosableIn(kind)) {
    const source = take.includes(name) || isBlank(kept[name]) ? other : kept;
    for (const field of [name, ...(FOLLOWERS[name] ?? [])])
      if (field in kept) values[field] = source[field];
  }
  for (const field of EARLIEST.filter((name) => name in kept))
    values[field] = earliestOf([kept[field], other[field]]);
  for (const field of EITHER.filter((name) => name in kept))
    values[field] = kept[field] || other[field];
  if ('skills' in kept)
    values.skills = joinSkills(kept.skills as string[], other.skills as string[]);
  if (kind.noun === 'lead') {
    if (kept.status === 'client' || other.status === 'client') values.status = 'client';
    values.awaitingReplySince = waitingSince([kept, other], values.status);
  }

  const dropped = choosableIn(kind).flatMap((field) => {
    const loser = [kept, other].find(
      (one) => !isBlank(one[field.name]) && !isDeepStrictEqual(one[field.name], values[field.name]),
    );
    return loser ? [{ field, from: loser }] : [];
  });
  return { values, dropped };
}
