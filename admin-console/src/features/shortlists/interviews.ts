import type { InterviewDto } from '@firstday/backend/api';

export const isComing = ({ startsAt }: InterviewDto) =>
  !startsAt || Date.parse(startsAt) > Date.now();

/** The length and place that confirming offers: those asked for, or else those it has. */
export const askedOf = ({ minutes, place, proposedMinutes, proposedPlace }: InterviewDto) => ({
  minutes: proposedMinutes ?? minutes,
  place: proposedPlace ?? place,
});
