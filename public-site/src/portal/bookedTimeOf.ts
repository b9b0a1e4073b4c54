import type { PortalMatchDto } from '@firstday/backend/api';

/** The time of a confirmed interview that is still to come. */
export const bookedTimeOf = ({ interview }: PortalMatchDto) =>
  interview?.startsAt && Date.parse(interview.startsAt) > Date.now() ? interview.startsAt : null;
