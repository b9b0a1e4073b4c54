/** Which moves take one key, and which can be taken back. */
import type { ApplicationDto } from '@firstday/backend/api';
import { OPEN_STAGES, type Stage, STAGES } from '@firstday/backend/pipeline';
import type { Act } from './run';

const isOpen = (stage: Stage) => OPEN_STAGES.includes(stage);

/** These put someone on the shortlist. */
export const isWithClient = (stage: Stage) =>
  ['presented', 'interviewing', 'offer', 'hired'].includes(stage);

export const stageAfter = (stage: Stage): Stage | undefined =>
  isOpen(stage) ? STAGES[STAGES.indexOf(stage) + 1] : undefined;

export const isPast = (stage: Stage, other: Stage): boolean =>
  (isOpen(stage) || stage === 'hired') && STAGES.indexOf(stage) > STAGES.indexOf(other);

/** Moving back does not recall a mail to the client, or restore a cancelled interview or a turn-down. */
export const canBeUndone = ({ from, to }: Act): boolean =>
  isOpen(from) &&
  to !== 'presented' &&
  (isWithClient(from) ? isWithClient(to) && isOpen(to) : !isWithClient(to));

export const hasBeenTold = ({ answerStatus }: ApplicationDto): boolean =>
  answerStatus === 'sent' || answerStatus === 'told';
