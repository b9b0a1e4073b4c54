/** How staff's stage, the client's status and `qualified` inform one another. */
import { type Stage, STAGES } from '../../../shared/pipeline.js';
import type { MatchStatus } from '../../../shared/shortlists.js';

export interface Listing {
  status: MatchStatus;
  isShared: boolean;
}

const isOut = (stage: Stage) => stage === 'rejected' || stage === 'withdrawn';

export const isBeforeClient = (stage: Stage): boolean =>
  STAGES.indexOf(stage) < STAGES.indexOf('presented');

/** The client's status once staff have chosen a stage. */
export function statusFor(stage: Stage, status: MatchStatus): MatchStatus {
  const isInterviewing = status === 'book_interview' || status === 'interview_scheduled';
  if (isOut(stage)) return 'reject';
  if (stage === 'hired') return 'hired';
  if (stage === 'interviewing') return isInterviewing ? status : 'book_interview';
  return stage === 'offer' && isInterviewing ? status : 'matched';
}

/** The stage once the shortlist entry has changed. One that already agrees with it stays. */
export function stageFor({ status, isShared }: Listing, stage: Stage): Stage {
  if (status === 'hired') return 'hired';
  if (status === 'reject') return isOut(stage) ? stage : 'rejected';
  if (stage === 'offer') return stage;
  if (status !== 'matched') return 'interviewing';
  if (isShared) return 'presented';
  return isBeforeClient(stage) || stage === 'presented' ? stage : 'screened';
}

/** Someone who is turned down after screening was still qualified. */
export function qualifiedAfter(from: Stage, to: Stage, qualified: boolean | null): boolean | null {
  if (to === 'new') return null;
  if (!isOut(to)) return true;
  return to === 'rejected' && (from === 'new' || from === 'to_call') ? false : qualified;
}

/** The stage that `qualified` implies for someone who is not on the shortlist. */
export function stageForReview(qualified: boolean | null, stage: Stage): Stage {
  if (stage === 'withdrawn') return stage;
  if (qualified === null) return 'new';
  if (!qualified) return 'rejected';
  return stage === 'screened' ? stage : 'to_call';
}
