import type { PipelineEntryDto } from '@firstday/backend/api';
import type { Stage } from '@firstday/backend/pipeline';
import { nameOrCount } from '../../answers/turn-down';

/** A line of a pipeline, or a whole application. */
export type Movable = Pick<
  PipelineEntryDto,
  | 'id'
  | 'candidateId'
  | 'jobRoleId'
  | 'fullName'
  | 'stage'
  | 'answerStatus'
  | 'stageChangedAt'
  | 'appliedAt'
> &
  (Pick<PipelineEntryDto, 'matchId' | 'isShared'> | { isShortlisted: boolean });

export const isShortlisted = (one: Movable) =>
  'matchId' in one ? one.matchId !== null : one.isShortlisted;

/** A move that may mail someone, or stop a mail, cannot be undone, so it is confirmed instead. */
export const asksFirst = (one: Movable, to: Stage) =>
  to === 'rejected' ||
  one.stage === 'rejected' ||
  (to === 'presented' && !('isShared' in one && one.isShared)) ||
  (to === 'withdrawn' && isShortlisted(one));

export const stagesOf = (people: Movable[]) => [...new Set(people.map(({ stage }) => stage))];

const NAMED = 8;

/** For a question, which should say who unless they are many. */
export const namesOf = (people: Movable[]) =>
  people.length > NAMED
    ? nameOrCount(people)
    : new Intl.ListFormat('en-AU').format(people.map(({ fullName }) => fullName));
