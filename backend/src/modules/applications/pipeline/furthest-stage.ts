/** How far someone got in a pipeline, wherever they are now. Reports and the list's filter share it. */
import { OPEN_STAGES, type Stage } from '../../../shared/pipeline.js';

export const FUNNEL_STAGES: readonly Stage[] = [...OPEN_STAGES, 'hired'];

/** SQL for a stage's index in `FUNNEL_STAGES`. It is null for someone who is out. */
export const rankOf = (stage: string): string =>
  `(array_position('{${FUNNEL_STAGES.join()}}'::text[], ${stage}) - 1)`;

/** The same for the furthest stage of the application `row`. */
export const FURTHEST = `greatest(${rankOf('row.furthest_stage')}, ${rankOf('row.stage')})`;

/** Whether it got to any of the stages named in the array `stages`. */
export const hasReachedStage = (stages: string): string =>
  `${FURTHEST} >= (SELECT min(${rankOf('one')}) FROM unnest(CAST(${stages} AS text[])) one)`;

/** The furthest stage that someone has left, once they have moved. */
export function furthestAfter(furthest: Stage, from: Stage, to: Stage): Stage {
  // That undoes a review.
  if (to === 'new' && from === 'to_call' && furthest === 'new') return 'new';
  // A hire counts only while it stands.
  const left = from === 'hired' ? 'offer' : from;
  return FUNNEL_STAGES.indexOf(left) > FUNNEL_STAGES.indexOf(furthest) ? left : furthest;
}
