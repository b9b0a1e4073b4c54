/** What the server and the console agree on about a role's pipeline. */
import type { Tone } from './brand.js';

export const STAGE = {
  new: ['New', 'info'],
  to_call: ['To call', 'warning'],
  screened: ['Screened', 'progress'],
  presented: ['Presented', 'progress'],
  interviewing: ['Interviewing', 'progress'],
  offer: ['Offer', 'warning'],
  hired: ['Hired', 'success'],
  rejected: ['Not proceeding', 'neutral'],
  withdrawn: ['Withdrawn', 'neutral'],
} as const satisfies Record<string, readonly [label: string, tone: Tone]>;

export type Stage = keyof typeof STAGE;
export const STAGES = Object.keys(STAGE) as Stage[];

/** Those that still await an outcome, in order. */
export const OPEN_STAGES: readonly Stage[] = STAGES.slice(0, STAGES.indexOf('hired'));

/** Someone at one of these is on the role's shortlist. */
export const needsShortlisting = (stage: Stage): boolean =>
  ['presented', 'interviewing', 'offer', 'hired'].includes(stage);

export const stageLabel = (stage: Stage): string => STAGE[stage][0];

/** The sources that Firstday names. Any other `utm_source` is kept as it came. */
export const SOURCE = {
  website: 'Website',
  seek: 'SEEK',
  indeed: 'Indeed',
  linkedin: 'LinkedIn',
  referral: 'Referral',
  email: 'Email',
  pool: 'Talent pool',
  upload: 'Uploaded resume',
} as const;

export const sourceLabel = (source: string): string =>
  Object.hasOwn(SOURCE, source) ? SOURCE[source as keyof typeof SOURCE] : source;
