/** What the server and the console agree on about answering those who are turned down. */

/** Why someone who is turned down cannot be mailed. */
export const OBSTACLES = ['no_address', 'bounced', 'not_contacted', 'was_placed'] as const;
export type Obstacle = (typeof OBSTACLES)[number];

export const ANSWER_STATUSES = [
  'owed',
  'scheduled',
  'in_outbox',
  'sent',
  'failed',
  'told',
  ...OBSTACLES,
] as const;
export type AnswerStatus = (typeof ANSWER_STATUSES)[number];

/** They have not been told, and nothing is on its way. */
export const UNANSWERED: readonly AnswerStatus[] = ['owed', 'failed', 'no_address', 'bounced'];

export const hasBeenTold = (status: AnswerStatus | null): boolean =>
  status === 'sent' || status === 'told';

/** Its mail has yet to leave. */
export const RECALLABLE: readonly AnswerStatus[] = ['scheduled', 'in_outbox'];

/** How long an applicant may go without a word before Today counts them. */
export const WAIT_BUSINESS_DAYS = 5;
