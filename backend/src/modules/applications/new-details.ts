import { plainWords } from '../../shared/text.js';
import type { Candidate } from '../candidates/candidate.entity.js';
import type { Application } from './application.entity.js';

export const DETAILS = ['fullName', 'phone', 'location', 'yearsExperience', 'experience'] as const;
export type Detail = (typeof DETAILS)[number];

/** The form's last choice is "10 years or more". */
const MOST_YEARS = 10;

/** The same for two spellings of one value. */
function keyOf(field: Detail, value: string | number | null) {
  if (typeof value === 'number') return Math.min(value, MOST_YEARS);
  return value && (field === 'phone' ? value.replace(/\D/g, '').slice(-9) : plainWords(value));
}

/** What an application gives that differs from its candidate's record. */
export const differences = (application: Application, candidate: Candidate) =>
  DETAILS.filter(
    (field) =>
      application[field] !== null &&
      keyOf(field, application[field]) !== keyOf(field, candidate[field]),
  ).map((field) => ({
    field,
    held: candidate[field]?.toString() ?? null,
    given: String(application[field]),
  }));
