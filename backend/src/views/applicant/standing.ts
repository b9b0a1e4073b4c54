/** What a candidate is told of their stage. */
import type { Application } from '../../modules/applications/application.entity.js';
import { hasBeenTold } from '../../shared/answers.js';
import type { Stage } from '../../shared/pipeline.js';

export const STANDINGS = [
  'received',
  'screened',
  'with_employer',
  'hired',
  'unsuccessful',
  'withdrawn',
] as const;
export type Standing = (typeof STANDINGS)[number];

/** An offer, and a client's choice, are for a person to break. */
const SHOWN_AS: Record<Stage, Standing> = {
  new: 'received',
  to_call: 'received',
  screened: 'screened',
  presented: 'with_employer',
  interviewing: 'with_employer',
  offer: 'with_employer',
  hired: 'with_employer',
  rejected: 'unsuccessful',
  withdrawn: 'withdrawn',
};

export const isOpen = (standing: Standing): boolean =>
  standing === 'received' || standing === 'screened' || standing === 'with_employer';

/** Until they have been told of a turn-down, they stand where they stood before it. */
export function standingOf(
  { stage, answerStatus, turnedDownFrom }: Application,
  hasStartDate: boolean,
): Standing {
  if (stage === 'hired' && hasStartDate) return 'hired';
  const isUntold = answerStatus !== null && !hasBeenTold(answerStatus);
  return SHOWN_AS[isUntold ? (turnedDownFrom ?? 'new') : stage];
}
