/** What a phone screen takes from the candidate's record and application, and what it gives back. */
import { LIMITS } from '../../shared/limits.js';
import { formatSalary } from '../../shared/money.js';
import { salaryIn } from '../../shared/phone-screens.js';
import { formatAnswer, type Topic } from '../../shared/questions.js';
import type { Application } from '../applications/application.entity.js';
import type { Candidate } from '../candidates/candidate.entity.js';
import { entryFor } from './entries.js';
import type { Entry } from './phone-screen.entity.js';

type PayAndNotice = Pick<Candidate, 'currentSalary' | 'expectedSalary' | 'noticePeriod'>;

const FIELDS = ['currentPay', 'expectedPay', 'notice'] as const;

export const isPayOrNotice = ({ field }: Entry): boolean => FIELDS.some((one) => one === field);

export interface Known {
  field: (typeof FIELDS)[number];
  onRecord: string | null;
  applied: string | null;
}

const written = (salary: number | null) => (salary === null ? null : formatSalary(salary));

export function knownOf({ candidate, answers }: Application): Known[] {
  const answerOn = (topic: Topic) => {
    const answer = answers.find((one) => one.topic === topic)?.answer;
    return answer ? formatAnswer(answer, topic) : null;
  };
  return [
    { field: 'currentPay', onRecord: written(candidate.currentSalary), applied: null },
    { field: 'expectedPay', onRecord: written(candidate.expectedSalary), applied: answerOn('pay') },
    { field: 'notice', onRecord: candidate.noticePeriod, applied: answerOn('notice') },
  ];
}

/** The record comes first, as staff may have corrected it. */
export function withStartingValues(entries: Entry[], known: Known[]): Entry[] {
  const starting = known.flatMap(({ field, onRecord, applied }) => {
    const value = onRecord ?? applied;
    if (!value || entryFor(entries, field)) return [];
    return { field, value, revision: 0, savedByName: null, isUncopied: onRecord === null };
  });
  return [...entries, ...starting];
}

/** A blank, or pay that is not one yearly figure, leaves the record as it is. */
export function uncopiedIn(entries: Entry[]): Partial<PayAndNotice> {
  const fresh = entries.filter(({ isUncopied }) => isUncopied);
  const said = (field: string) => entryFor(fresh, field)?.value ?? '';
  return {
    currentSalary: salaryIn(said('currentPay')),
    expectedSalary: salaryIn(said('expectedPay')),
    noticePeriod: said('notice').replace(/\s+/g, ' ').slice(0, LIMITS.shortText) || undefined,
  };
}
