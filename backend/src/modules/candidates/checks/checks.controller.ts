import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { Requires } from '../../../core/access/requires.js';
import { notFound } from '../../../platform/http/errors.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { workStatusOf } from '../../../shared/checks.js';
import { Candidate } from '../candidate.entity.js';
import { ChecksDto } from './checks.dto.js';
import { DocumentsService } from './documents/documents.service.js';
import { RefereesService } from './references/referees.service.js';
import { ReferenceRequestsService } from './references/requests.service.js';
import { RightToWorkService } from './right-to-work/right-to-work.service.js';

@ApiTags('Checks and documents')
@Controller('api/admin')
export class ChecksController {
  constructor(
    private readonly db: EntityManager,
    private readonly documents: DocumentsService,
    private readonly referees: RefereesService,
    private readonly requests: ReferenceRequestsService,
    private readonly rightToWork: RightToWorkService,
  ) {}

  @Get('candidates/:id/checks')
  @Requires('hiring.manage')
  @Operation('Read a candidate’s right to work, references and documents', ChecksDto)
  async get(@Id('candidate') id: number): Promise<ChecksDto> {
    if (!(await this.db.existsBy(Candidate, { id }))) throw notFound('candidate');
    const checks = await this.rightToWork.of(id);
    return {
      rightToWork: workStatusOf(checks[0], await this.rightToWork.today()),
      rightToWorkChecks: checks,
      referenceRequests: await this.requests.unansweredBy(id),
      referees: await this.referees.of(id),
      documents: await this.documents.of(id),
    };
  }
}
