/** What the server and the front ends agree on about the guarantee, and the testimonial after it. */
import type { Tone } from './brand.js';

export const CHECK_IN_SIDES = ['client', 'hire'] as const;
export type CheckInSide = (typeof CHECK_IN_SIDES)[number];

export const CHECK_IN_OUTCOME = {
  going_well: ['Going well', 'success'],
  concern: ['A concern', 'danger'],
  no_answer: ['No answer', 'neutral'],
} as const satisfies Record<string, readonly [label: string, tone: Tone]>;

export type CheckInOutcome = keyof typeof CHECK_IN_OUTCOME;
export const CHECK_IN_OUTCOMES = Object.keys(CHECK_IN_OUTCOME) as CheckInOutcome[];

export const CHECK_IN_ROUND = {
  first: 'First check-in',
  middle: 'Halfway check-in',
  last: 'Last check-in',
} as const;
export type CheckInRound = keyof typeof CHECK_IN_ROUND;

/** How far a runner-up got, furthest first. */
export const REACHED = {
  offer: 'Had an offer',
  interviewing: 'Reached interview',
  presented: 'Was presented',
  screened: 'Screened and recommended',
} as const;
export type Reached = keyof typeof REACHED;

export const TESTIMONIAL_STATUS = {
  asked: ['Asked', 'neutral'],
  private: ['Not for the site', 'neutral'],
  permitted: ['May be published', 'warning'],
  published: ['On your site', 'success'],
  withdrawn: ['Withdrawn', 'neutral'],
} as const satisfies Record<string, readonly [label: string, tone: Tone]>;

export type TestimonialStatus = keyof typeof TESTIMONIAL_STATUS;
export const TESTIMONIAL_STATUSES = Object.keys(TESTIMONIAL_STATUS) as TestimonialStatus[];

export const TESTIMONIAL_LIMITS = { quote: 500, published: 6 };
