import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../../platform/http/dto.js';
import { INTRODUCTION_KINDS, type IntroductionKind } from '../../../shared/shortlists.js';
import type { Introduction } from './introduction.entity.js';

export class IntroductionDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('introduced', { enum: INTRODUCTION_KINDS }) kind: IntroductionKind;
  @ResponseField(3) candidateId: number;
  @ResponseField('Sam Okafor') candidateName: string;
  @ResponseField(2) clientCompanyId: number;
  @ResponseField('Sunward Solar') clientName: string;
  @ResponseField(5, { nullable: true, description: 'Null once the role is deleted.' }) jobRoleId:
    number | null;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField('Jo Citizen', { nullable: true }) actorName: string | null;
  @ResponseField('Signed in as jo@example.com.', { nullable: true }) detail: string | null;
}

export const toIntroductionDto = (one: Introduction) =>
  present(IntroductionDto, one, {
    candidateName: one.candidate.fullName,
    clientName: one.clientCompany.companyName,
  });
