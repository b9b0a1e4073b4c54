/** What the server, the console and the portal agree on about a shortlist. */
import type { Tone } from './brand.js';

export const MATCH_STATUS = {
  matched: ['New Match', 'info'],
  book_interview: ['Book Interview', 'warning'],
  interview_scheduled: ['Interview Scheduled', 'progress'],
  reject: ['Reject', 'neutral'],
  hired: ['Hired', 'success'],
} as const satisfies Record<string, readonly [label: string, tone: Tone]>;

export type MatchStatus = keyof typeof MATCH_STATUS;
export const MATCH_STATUSES = Object.keys(MATCH_STATUS) as MatchStatus[];

export const INTERVIEW_MINUTES = [15, 30, 45, 60, 90];

/** Staff may have booked a length that is not among the usual ones. */
export const lengthsWith = (booked: number): number[] =>
  [...new Set([...INTERVIEW_MINUTES, booked])].sort((a, b) => a - b);

/** The page that staff's preview frames. It draws only what the console posts to it. */
export const PREVIEW_PATH = '/portal/preview';

const keysOf = <Key extends string>(labels: Record<Key, unknown>) => Object.keys(labels) as Key[];

/** Why a client said no. */
export const REJECTION = {
  experience: 'Not the right experience',
  pay: 'Pay is too far apart',
  availability: 'Location or start date',
  fit: 'Not a fit for the team',
  stronger: 'Someone else is stronger',
  other: 'Something else',
} as const;
export type Rejection = keyof typeof REJECTION;
export const REJECTIONS = keysOf(REJECTION);

/** What the client made of an interview. */
export const VERDICT = {
  yes: ['Keen to hire', 'success'],
  again: ['Meet again', 'progress'],
  no: ['Not for us', 'neutral'],
  no_show: ['Did not turn up', 'danger'],
} as const satisfies Record<string, readonly [label: string, tone: Tone]>;
export type Verdict = keyof typeof VERDICT;
export const VERDICTS = keysOf(VERDICT);

export const OFFER_STATUS = {
  open: ['Offer sent', 'warning'],
  accepted: ['Offer accepted', 'success'],
  declined: ['Offer declined', 'danger'],
  withdrawn: ['Offer withdrawn', 'neutral'],
} as const satisfies Record<string, readonly [label: string, tone: Tone]>;
export type OfferStatus = keyof typeof OFFER_STATUS;
export const OFFER_STATUSES = keysOf(OFFER_STATUS);

/** How a candidate agreed to be put forward. */
export const CONSENT = {
  phone: 'On the phone',
  email: 'By email',
  text: 'By text',
  in_person: 'In person',
} as const;
export type Consent = keyof typeof CONSENT;
export const CONSENTS = keysOf(CONSENT);

/** They keep a candidate's profile to one page. */
export const PRESENTATION_LIMITS = { pitch: 1_500, lines: 16, skills: 10, skill: 40, fact: 60 };

export const INTRODUCTION_KIND = {
  introduced: 'Introduced',
  viewed: 'Viewed',
  resume: 'Downloaded the resume',
  profile: 'Downloaded the profile',
} as const;
export type IntroductionKind = keyof typeof INTRODUCTION_KIND;
export const INTRODUCTION_KINDS = keysOf(INTRODUCTION_KIND);

export const BRIEF_LIMITS = { mustHaves: 6, mustHave: 100, openHours: 200, daysAhead: 14 };

/** What the site promises between a signature and the first interview. */
export const HOURS_TO_INTERVIEW = 48;
