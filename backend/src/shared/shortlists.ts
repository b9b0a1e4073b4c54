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
