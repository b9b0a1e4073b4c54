import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { ApplicationScores } from '../../modules/applications/application-scores.js';
import type { Application } from '../../modules/applications/application.entity.js';
import { ApplicationsService } from '../../modules/applications/applications.service.js';
import { StagesService } from '../../modules/applications/pipeline/stages.service.js';
import { emailOf, phoneOf } from '../../modules/applications/reach.js';
import { resumePathOf } from '../../modules/candidates/candidate.dto.js';
import { Resume } from '../../modules/candidates/resumes/resume.entity.js';
import { summariesOf } from '../../modules/phone-screens/summaries.js';
import { Match } from '../../modules/shortlists/match.entity.js';
import { dealingsWith } from './dealings.js';
import { resumeLinesOf } from './resume-lines.js';
import type { ReviewDto, ReviewResumeDto } from './review.dto.js';

@Injectable()
export class ReviewService {
  constructor(
    private readonly db: EntityManager,
    private readonly applications: ApplicationsService,
    private readonly scores: ApplicationScores,
    private readonly stages: StagesService,
  ) {}

  async of(id: number, viewer: StaffActor): Promise<ReviewDto> {
    const named = await this.applications.get(id);
    const application = named.isCurrent
      ? named
      : ((await this.stages.current(this.db, named)) ?? named);
    const { candidate, candidateId, jobRoleId } = application;
    const entry = await this.db.findOne(Match, {
      select: { id: true, sharedAt: true, scoreOverride: true },
      where: { candidateId, jobRoleId },
    });
    return {
      application: await this.scores.of(application),
      email: emailOf(application),
      phone: phoneOf(application),
      expectedSalary: candidate.expectedSalary,
      scoreOverride: entry?.scoreOverride ?? null,
      isShared: Boolean(entry?.sharedAt),
      resume: await this.resumeOf(application),
      resumeLink: candidate.resumeUrl,
      screens: await summariesOf(this.db, [candidateId]),
      ...(await dealingsWith(this.db, application, viewer)),
    };
  }

  /** The one that the score goes by. */
  private async resumeOf({ resumeId, candidate }: Application): Promise<ReviewResumeDto | null> {
    const id = resumeId ?? candidate.resumeId;
    if (id === null) return null;
    const resume = await this.db.findOne(Resume, {
      select: { id: true, name: true, mediaType: true, status: true, problem: true, text: true },
      where: { id },
    });
    if (!resume) return null;
    const { name, mediaType, status, problem, text } = resume;
    return {
      id,
      name,
      mediaType,
      status,
      problem,
      url: resumePathOf(id),
      isFromApplication: resumeId !== null,
      lines: text && status !== 'no_text' ? resumeLinesOf(text) : [],
    };
  }
}
