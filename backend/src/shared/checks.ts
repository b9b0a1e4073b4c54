/** What the server and both front ends agree on about a candidate's documents and checks. */
import type { Tone } from './brand.js';
import { addDays } from './dates.js';

const keysOf = <Key extends string>(labels: Record<Key, unknown>) => Object.keys(labels) as Key[];

export const DOCUMENT_KIND = {
  identity: 'Identity document',
  work_rights: 'Visa or work rights',
  licence: 'Licence',
  certificate: 'Certificate',
  cover_letter: 'Cover letter',
  other: 'Other document',
} as const;
export type DocumentKind = keyof typeof DOCUMENT_KIND;
export const DOCUMENT_KINDS = keysOf(DOCUMENT_KIND);

/** A visa counts, as it has the passport's details on it. */
export const IDENTITY_KINDS: readonly DocumentKind[] = ['identity', 'work_rights'];

/** How long identity documents may be kept for, by the number of days. */
export const RETENTION = new Map([
  [7, '7 days'],
  [30, '30 days'],
  [90, '90 days'],
  [180, '180 days'],
  [365, '1 year'],
  [730, '2 years'],
]);

export const WORK_RESULT = {
  unrestricted: 'No restrictions',
  conditional: 'With conditions',
  none: 'No right to work',
} as const;
export type WorkResult = keyof typeof WORK_RESULT;
export const WORK_RESULTS = keysOf(WORK_RESULT);

/** None names the document, as that would tell their nationality. */
export const CHECK_METHOD = {
  vevo: 'VEVO',
  original: 'Original document',
  copy: 'Copy of a document',
  other: 'Another way',
} as const;
export type CheckMethod = keyof typeof CHECK_METHOD;
export const CHECK_METHODS = keysOf(CHECK_METHOD);

export const WORK_STATUS = {
  unchecked: ['Not checked', 'neutral'],
  unrestricted: [WORK_RESULT.unrestricted, 'success'],
  conditional: [WORK_RESULT.conditional, 'info'],
  expiring: ['Expires soon', 'warning'],
  expired: ['Expired', 'danger'],
  none: [WORK_RESULT.none, 'danger'],
} as const satisfies Record<string, readonly [label: string, tone: Tone]>;
export type WorkStatus = keyof typeof WORK_STATUS;
export const WORK_STATUSES = keysOf(WORK_STATUS);

export const EXPIRY_WARNING_DAYS = 30;

/** What a check says today. A right to work lasts through its day of expiry. */
export function workStatusOf(
  check: { result: WorkResult; expiresOn: string | null } | undefined,
  today: string,
): WorkStatus {
  if (!check) return 'unchecked';
  const { result, expiresOn } = check;
  if (result === 'none' || expiresOn === null) return result;
  if (expiresOn < today) return 'expired';
  return expiresOn <= addDays(today, EXPIRY_WARNING_DAYS) ? 'expiring' : result;
}

export const REFERENCES = { mostReferees: 3, linkDays: 14, reminderDays: 3 } as const;

/** What the referee is to the candidate. */
export const RELATIONSHIP = {
  manager: 'Manager',
  colleague: 'Colleague',
  customer: 'Customer',
  teacher: 'Teacher or trainer',
  other: 'Other',
} as const;
export type Relationship = keyof typeof RELATIONSHIP;
export const RELATIONSHIPS = keysOf(RELATIONSHIP);

export const REFEREE_STATUS = {
  waiting: ['Waiting', 'info'],
  given: ['Received', 'success'],
  declined: ['Declined', 'warning'],
  cancelled: ['Cancelled', 'neutral'],
  expired: ['Link expired', 'warning'],
} as const satisfies Record<string, readonly [label: string, tone: Tone]>;
export type RefereeStatus = keyof typeof REFEREE_STATUS;
export const REFEREE_STATUSES = keysOf(REFEREE_STATUS);

export const REHIRE = { yes: 'Yes', unsure: 'Not sure', no: 'No' } as const;
export type Rehire = keyof typeof REHIRE;
export const REHIRES = keysOf(REHIRE);

/** The same on the referee's form and over the phone. */
export const REFERENCE_QUESTION = {
  workedTogether: 'When and how did you work together?',
  strengths: 'What did they do well?',
  improvements: 'What could they do better?',
  wouldRehire: 'Would you work with them again?',
  comments: 'Is there anything else that we should know?',
} as const;
