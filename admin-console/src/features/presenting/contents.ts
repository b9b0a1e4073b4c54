import type { ContentsInputDto } from '@firstday/backend/api';
import type { Consent } from '@firstday/backend/shortlists';

export interface PresentationPath {
  id: number;
  candidateId: number;
}

export type PresentValues = Required<ContentsInputDto> & {
  includesPay: boolean;
  includesNotice: boolean;
  consent: Consent | null;
};

/** Only what is switched on leaves the form. */
export function contentsOf(values: PresentValues): ContentsInputDto {
  const {
    pitch,
    location: place,
    yearsExperience,
    skills,
    includesResume,
    includesChecks,
    includesContactDetails,
    includesScore,
  } = values;
  return {
    pitch,
    location: place,
    yearsExperience,
    skills,
    includesResume,
    includesChecks,
    includesContactDetails,
    includesScore,
    payExpectation: values.includesPay ? values.payExpectation : null,
    notice: values.includesNotice ? values.notice : null,
  };
}
