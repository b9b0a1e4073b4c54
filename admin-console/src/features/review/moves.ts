/** Which moves take one key, and which can be taken back. */
import { needsShortlisting, OPEN_STAGES, type Stage, STAGES } from '@firstday/backend/pipeline';
import type { Act } from './run';

const isOpen = (stage: Stage) => OPEN_STAGES.includes(stage);

export const stageAfter = (stage: Stage): Stage | undefined =>
  isOpen(stage) ? STAGES[STAGES.indexOf(stage) + 1] : undefined;

export const isPast = (stage: Stage, other: Stage): boolean =>
  (isOpen(stage) || stage === 'hired') && STAGES.indexOf(stage) > STAGES.indexOf(other);

/** Moving back does not recall a mail to the client, or restore a cancelled interview or a turn-down. */
export const canBeUndone = ({ from, to }: Act): boolean =>
  isOpen(from) &&
  to !== 'presented' &&
  (needsShortlisting(from) ? needsShortlisting(to) && isOpen(to) : !needsShortlisting(to));
