import { LIMITS } from '../../shared/limits.js';

/** Why an applicant's file was not stored, as staff read it. */
export const RESUME_REFUSALS = {
  applicant_limit: `they are over the limit of ${LIMITS.applicantResumes} files or ${LIMITS.applicantMegabytes} MB in ${LIMITS.applicantDays} days`,
  daily_limit: 'the daily limit for all applicants had been reached',
  low_disk: 'the server was low on disk space',
} as const;

export type ResumeRefusal = keyof typeof RESUME_REFUSALS;

export const describeRefusal = (refusal: ResumeRefusal | null) =>
  refusal && `Their resume was not kept: ${RESUME_REFUSALS[refusal]}.`;
