import type { ApplicationDto } from '@firstday/backend/api';

type Standing = Pick<ApplicationDto, 'stage' | 'stageChangedAt' | 'appliedAt'>;

/** Anyone can apply from an address, so what staff judged may no longer be what is held. */
export const hasAppliedSinceJudged = ({ stage, stageChangedAt, appliedAt }: Standing): boolean =>
  ['to_call', 'screened', 'rejected'].includes(stage) &&
  appliedAt !== null &&
  appliedAt > stageChangedAt;
