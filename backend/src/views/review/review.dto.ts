import { PickType } from '@nestjs/swagger';
import { ActivityDto } from '../../core/activity/activity.dto.js';
import { ScoredApplicationDto } from '../../modules/applications/application.dto.js';
import { ResumeDto } from '../../modules/candidates/resumes/resume.dto.js';
import { ScreenSummaryDto } from '../../modules/phone-screens/phone-screen.dto.js';
import { PLACEMENT_STATUSES } from '../../modules/placements/placement.dto.js';
import { EXAMPLE_TIME, IdDto, ResponseField } from '../../platform/http/dto.js';
import { type Stage, STAGES } from '../../shared/pipeline.js';
import { LINE_KINDS, type ResumeLine } from './resume-lines.js';

class ResumeLineDto {
  @ResponseField('heading', { enum: LINE_KINDS }) kind: ResumeLine['kind'];
  @ResponseField('Experience') text: string;
}

export class ReviewResumeDto extends PickType(ResumeDto, [
  'id',
  'name',
  'mediaType',
  'url',
  'status',
  'problem',
]) {
  @ResponseField(true, { description: 'Otherwise it is their main one.' })
  isFromApplication: boolean;
  @ResponseField([ResumeLineDto], { description: 'Its text, once it has been read.' })
  lines: ResumeLineDto[];
}

class DealingDto extends IdDto {
  @ResponseField(5) jobRoleId: number;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField('Sunward Solar') clientName: string;
}

export class OtherRoleDto extends DealingDto {
  @ResponseField('rejected', { enum: STAGES }) stage: Stage;
  @ResponseField(EXAMPLE_TIME) stageChangedAt: Date;
  @ResponseField('Not enough experience', { nullable: true }) rejectionReason: string | null;
}

export class PastPlacementDto extends DealingDto {
  @ResponseField('2027-02-01', { format: 'date' }) startDate: string;
  @ResponseField('confirmed', { enum: PLACEMENT_STATUSES })
  status: (typeof PLACEMENT_STATUSES)[number];
}

export class EarlierApplicationDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('Two years in retail.', { nullable: true }) experience: string | null;
  @ResponseField('/api/admin/resumes/41/file', { nullable: true }) resumeUrl: string | null;
}

export class ReviewDto {
  @ResponseField(ScoredApplicationDto) application: ScoredApplicationDto;
  @ResponseField('sam@example.com', { nullable: true }) email: string | null;
  @ResponseField('0491 570 157', { nullable: true }) phone: string | null;
  @ResponseField(85_000, { nullable: true, description: 'In dollars a year.' })
  expectedSalary: number | null;
  @ResponseField(90, { nullable: true, description: 'Staff’s own figure, from the shortlist.' })
  scoreOverride: number | null;
  @ResponseField(false, { description: 'Whether the client can see them.' }) isShared: boolean;
  @ResponseField(ReviewResumeDto, { nullable: true }) resume: ReviewResumeDto | null;
  @ResponseField('https://example.com/sam.pdf', {
    nullable: true,
    description: 'The link on their record to a resume that is kept elsewhere.',
  })
  resumeLink: string | null;
  @ResponseField([OtherRoleDto], { description: 'The latest 10.' }) otherRoles: OtherRoleDto[];
  @ResponseField([EarlierApplicationDto], { description: 'The latest 10 for this role.' })
  earlierApplications: EarlierApplicationDto[];
  @ResponseField([PastPlacementDto], { description: 'The latest 10.' })
  placements: PastPlacementDto[];
  @ResponseField([ActivityDto], { description: 'The latest 6 notes, calls and written mail.' })
  contact: ActivityDto[];
  @ResponseField([ScreenSummaryDto], { description: 'For this role and others, latest first.' })
  screens: ScreenSummaryDto[];
}

export class PresenceDto {
  @ResponseField(12) applicationId: number;
  @ResponseField(2) staffId: number;
  @ResponseField('Mia Tran') staffName: string;
}
