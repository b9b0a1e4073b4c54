import { Injectable } from '@nestjs/common';
import { notFound } from '../../platform/http/errors.js';
import { Page } from '../../platform/listing/page.js';
import { ScoresService } from '../scores/scores.service.js';
import { type ScoredApplicationDto, toApplicationDto } from './application.dto.js';
import type { Application } from './application.entity.js';

/** Scores applicants by their answers and the resume that they sent, or else their main one. */
@Injectable()
export class ApplicationScores {
  constructor(private readonly scores: ScoresService) {}

  async of(application: Application): Promise<ScoredApplicationDto> {
    const [scored] = await this.score([application]);
    if (!scored) throw notFound('application');
    return scored;
  }

  async ofPage({ rows, total, offset }: Page<Application>): Promise<Page<ScoredApplicationDto>> {
    return new Page(await this.score(rows), total, offset);
  }

  private async score(applications: Application[]) {
    const scored = await this.scores.explain(
      applications.map((application) => ({
        application,
        jobRole: application.jobRole,
        candidateId: application.candidateId,
        resumeId: application.resumeId ?? application.candidate.resumeId,
        applicationId: application.id,
        prefersAnswers: application.offersDetails,
      })),
    );
    return scored.map(([{ application }, score]) => ({
      ...toApplicationDto(application),
      ...score,
    }));
  }
}
