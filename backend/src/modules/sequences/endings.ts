/** Why someone leaves a sequence, or is not put in one. Each completes "Stopped, as …". */
export const ENDINGS = {
  finished: 'every step was done',
  replied: 'they replied',
  enquired: 'they sent an enquiry',
  applied: 'they applied for a role',
  booked: 'a call or an interview is booked',
  signed: 'a proposal was signed',
  spoke: 'someone spoke to them',
  answered: 'their enquiry was answered',
  client: 'they are a client',
  closed: 'the lead is closed or does not qualify',
  set_aside: 'the lead is set aside as possible spam',
  not_ready: 'they are not ready',
  unavailable: 'they are placed or unavailable',
  bounced: 'email to their address bounced',
  unsubscribed: 'they have unsubscribed',
  no_address: 'they have no email address',
  no_consent: 'they have not agreed to marketing, or enquired or applied from their address',
  address_changed: 'their email address was changed',
  merged: 'a record merged with theirs was in it too',
  lapsed: 'its next step was over 30 days late',
  by_hand: 'a staff member stopped it',
  deleted: 'the sequence was deleted',
  record_deleted: 'their record was deleted',
} as const;

export type Ending = keyof typeof ENDINGS;

export const END_REASONS = Object.keys(ENDINGS) as Ending[];

export const asSentence = (clause: string) =>
  `${clause.replace(/^./, (letter) => letter.toUpperCase())}.`;
