/** Tells staff how what they restored differs from what they deleted. */
import { count } from '../../shared/text.js';

/** `isOne` says that one record was restored, which can then be called "it". */
type Wording = (amount: number, isOne: boolean) => string;

const are = (amount: number, noun: string, singular = 'is', plural = 'are') =>
  `${count(amount, noun)} ${amount === 1 ? singular : plural}`;

const NOTES = {
  merged: () => 'The newer record with the same email address was merged into it.',
  waiting: (amount) =>
    `${are(amount, 'application')} waiting for a role or candidate that is also deleted. Restore that to get ${amount === 1 ? 'it' : 'them'} back.`,
  lostApplications: (amount) =>
    `${count(amount, 'application')} did not come back, as the role or candidate has since gone for good.`,
  lostDocuments: (amount) =>
    `${are(amount, 'identity document', 'was', 'were')} removed for being older than Settings allow.`,
  lostClient: (amount, isOne) =>
    isOne
      ? 'Its client has been deleted, so it has the status that it had before it was converted.'
      : `${are(amount, 'lead')} no longer converted, as the client has been deleted.`,
  owner: (amount, isOne) =>
    `${isOne ? 'It is' : are(amount, 'record')} now unassigned, as the owner has left or can no longer open ${isOne || amount === 1 ? 'it' : 'them'}.`,
  setAside: (amount, isOne) =>
    `${isOne ? 'It is' : are(amount, 'lead')} still set aside as part of a flood of forms, to be reviewed.`,
  advert: (amount, isOne) =>
    `${isOne ? 'The advert is' : are(amount, 'advert')} off the site until published again.`,
  calls: (amount) => `${are(amount, 'call', 'stays', 'stay')} cancelled.`,
  interviews: (amount) => `${are(amount, 'interview', 'stays', 'stay')} cancelled.`,
  offers: (amount) => `${are(amount, 'offer', 'stays', 'stay')} withdrawn.`,
  callBacks: (amount) => `${are(amount, 'call-back', 'stays', 'stay')} closed.`,
  turnDowns: (amount) =>
    `${count(amount, 'turn-down')} will not be sent, and ${amount === 1 ? 'is' : 'are'} owed again.`,
  mail: (amount) => `${count(amount, 'email')} that had not left will not be sent.`,
  drafts: (amount) =>
    `${count(amount, 'scheduled email')} ${amount === 1 ? 'is now a draft' : 'are now drafts'}.`,
  sequences: (amount) => `${are(amount, 'sequence', 'has', 'have')} been stopped.`,
  portal: (amount) => `${are(amount, 'shortlist place')} back in the client’s portal.`,
} satisfies Record<string, Wording>;

export type Note = keyof typeof NOTES;

/** One sentence for each kind of note, with how many there are. */
export function sentencesFor(notes: Note[], records: number): string[] {
  return Object.entries<Wording>(NOTES).flatMap(([name, words]) => {
    const amount = notes.filter((note) => note === name).length;
    return amount > 0 ? words(amount, records === 1) : [];
  });
}
