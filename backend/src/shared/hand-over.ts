/** The kinds of work that pass to a colleague when someone leaves, or loses access. */
import { count } from './text.js';

const NOUNS = {
  leads: 'open lead',
  clients: 'client',
  roles: 'open role',
  followUps: 'follow-up',
  conversations: 'conversation',
  sequences: 'running sequence',
  drafts: 'scheduled email',
} as const;

export type WorkKind = keyof typeof NOUNS;
export type Work = Record<WorkKind, number>;

export const WORK_KINDS = Object.keys(NOUNS) as WorkKind[];

/** Such as `['3 open leads', '1 client']`. */
export const describeWork = (work: Work): string[] =>
  WORK_KINDS.filter((kind) => work[kind] > 0).map((kind) => count(work[kind], NOUNS[kind]));

/** Only those who work with leads and hiring can take it. */
export const needsRecruiter = ({ leads, roles, sequences }: Work): boolean =>
  leads + roles + sequences > 0;
