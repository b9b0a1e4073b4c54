import type { ApplicationDto } from '@firstday/backend/api';

/** Until staff say who this is, a call would be logged on the other person. */
export const isOnAnothersRecord = ({ addressHolder, candidateId }: ApplicationDto): boolean =>
  addressHolder?.id === candidateId;
