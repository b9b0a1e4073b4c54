import type { PipelineEntryDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import type { Stage } from '@firstday/backend/pipeline';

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
    ? nameOf(people)
    : new Intl.ListFormat('en-AU').format(people.map(({ fullName }) => fullName));

export const nameOf = (people: Movable[]) =>
  people.length === 1 ? (people[0]?.fullName ?? '') : count(people.length, 'person', 'people');
