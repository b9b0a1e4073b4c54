/** What the server and the console agree on about a phone screen. */
import type { Tone } from './brand.js';
import { LIMITS } from './limits.js';
import { readDollars } from './money.js';
import type { Stage } from './pipeline.js';

export const RECOMMENDATION = {
  no: ['No', 'danger'],
  maybe: ['Maybe', 'warning'],
  yes: ['Yes', 'success'],
  strong_yes: ['Strong yes', 'success'],
} as const satisfies Record<string, readonly [label: string, tone: Tone]>;

export type Recommendation = keyof typeof RECOMMENDATION;
export const RECOMMENDATIONS = Object.keys(RECOMMENDATION) as Recommendation[];

export const awaitsScreen = (stage: Stage): boolean => stage === 'new' || stage === 'to_call';

/** How long a phone screen that a candidate books is. */
export const SCREEN_MINUTES = 15;

export const RATINGS = ['1', '2', '3', '4', '5'] as const;

/** The fields that every screen has, whatever its script. */
export const STANDARD_FIELDS = {
  results: 'Results',
  currentPay: 'Current pay',
  expectedPay: 'Expected pay',
  notice: 'Notice',
  availability: 'Availability',
  notes: 'Note',
  recommendation: 'Recommendation',
} as const;

export type StandardField = keyof typeof STANDARD_FIELDS;

export const SCRIPT_LIMITS = { questions: 20, criteria: 10, opening: 2_000 } as const;

/** A field is named by its wording, so that no edit of the script can put an answer under other words. */
export const questionField = (question: string): string => `question:${question}`;
export const ratingField = (criterion: string): string => `rating:${criterion}`;

const SCRIPTED = /^(question|rating):(?=.)/;

export const isScripted = (field: string): boolean => SCRIPTED.test(field);

export const isScreenField = (field: string): boolean =>
  isScripted(field) || Object.hasOwn(STANDARD_FIELDS, field);

export const labelOf = (field: string): string =>
  isScripted(field) ? field.replace(SCRIPTED, '') : STANDARD_FIELDS[field as StandardField];

/** What a field may hold, if it is not free text. */
export function choicesOf(field: string): readonly string[] | undefined {
  if (field === 'recommendation') return RECOMMENDATIONS;
  return field.startsWith('rating:') ? RATINGS : undefined;
}

export const maxLengthOf = (field: string): number =>
  ['currentPay', 'expectedPay', 'notice', 'availability'].includes(field)
    ? LIMITS.shortText
    : LIMITS.longText;

export function valueInWords(field: string, value: string): string {
  if (!value || !choicesOf(field)) return value;
  return field === 'recommendation'
    ? RECOMMENDATION[value as Recommendation][0]
    : `${value} of ${RATINGS.length}`;
}

/** Anything less is an hourly or weekly rate, or a figure that was left half typed. */
const LEAST_SALARY = 10_000;

const BEFORE = /^(about|around|approx\.?|~)/;
const AFTER = /(base|p\.?a\.?|(a|per|\/) ?(year|yr|annum)|(\+|plus\b).*)$/;

/** The yearly salary in what someone said, such as `85k plus super`. A range or a rate has none. */
export function salaryIn(said: string): number | undefined {
  let figure = said.toLowerCase().trim().replace(BEFORE, '');
  while (AFTER.test(figure)) figure = figure.replace(AFTER, '').trim();
  const dollars = Math.round(readDollars(figure) ?? 0);
  return dollars >= LEAST_SALARY && dollars <= LIMITS.salaryMax ? dollars : undefined;
}
