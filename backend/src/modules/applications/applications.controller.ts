import {
  Body,
  Controller,
  Delete,
  Get,
  Param,
  Post,
  Put,
  UseGuards,
  UseInterceptors,
} from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import { CurrentStaff, Public } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { BulkDto, BulkResultDto } from '../../platform/http/bulk.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { OptionalFile, type SentFile, Upload } from '../../platform/http/upload.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { LIMITS } from '../../shared/limits.js';
import { isDoubtfulPhone } from '../../shared/phone-check.js';
import { IDENTITY_OPEN } from '../candidates/intake.service.js';
import { APPLICATION_FORM } from './application-form.js';
import { ApplicationScores } from './application-scores.js';
import {
  AppliedDto,
  ApplyDto,
  ScoredApplicationDto,
  TakeDetailsDto,
  UpdateApplicationDto,
} from './application.dto.js';
import { APPLICATION_LIST } from './application-list.js';
import { ApplicationsService } from './applications.service.js';
import { ApplyingService } from './applying.service.js';
import { OpenAdvertGuard } from './open-advert.guard.js';
import { AddToPipelineDto, BulkMoveDto } from './pipeline/pipeline.dto.js';

const DELETION = {
  description:
    'A resume goes with its application, unless another application or a shortlist has it, or staff have chosen it.',
};

@ApiTags('Applications')
@Controller('api')
export class ApplicationsController {
  constructor(
    private readonly applications: ApplicationsService,
    private readonly applying: ApplyingService,
    private readonly scores: ApplicationScores,
  ) {}

  @Post('jobs/:slug/applications')
  @Public()
  @UseGuards(OpenAdvertGuard)
  @UseInterceptors(APPLICATION_FORM)
  @Upload(LIMITS.resumeMegabytes, ApplyDto)
  @ApiQuery({ name: 'utm_source', required: false, type: String, example: 'seek' })
  @Operation('Apply for a role', AppliedDto, {
    description:
      '`file` is the resume. Applying again updates the application. The response is the same whether or not the address was already known.',
  })
  async apply(
    @Param('slug') slug: string,
    @Body() body: ApplyDto,
    @OptionalFile() file?: SentFile,
  ): Promise<AppliedDto> {
    const { isResumeDropped } = await this.applying.apply(slug, body, file);
    const message = isResumeDropped
      ? 'Application sent, but without your resume, which we could not store. Please email it to us.'
      : 'Application sent';
    return {
      success: true,
      message,
      isResumeDropped,
      isPhoneDoubtful: isDoubtfulPhone(body.phone),
    };
  }

  @Get('admin/applications')
  @Requires('hiring.manage')
  @ListOperation('List applications', ScoredApplicationDto, APPLICATION_LIST)
  async list(@Listing(APPLICATION_LIST) query: ListQuery) {
    return this.scores.ofPage(await this.applications.list(query));
  }

  @Post('admin/applications')
  @Requires('hiring.manage')
  @Operation('Add a candidate to a role’s pipeline', ScoredApplicationDto, {
    status: 201,
    description: 'Someone who is already in it stays where they are.',
  })
  async add(@Body() body: AddToPipelineDto, @CurrentStaff() staff: StaffActor) {
    return this.scores.of(await this.applications.add(body, staff));
  }

  @Post('admin/applications/bulk-move')
  @Requires('hiring.manage')
  @Operation('Move several people to one stage: all of them, or none', BulkResultDto)
  moveMany(@Body() body: BulkMoveDto, @CurrentStaff() staff: StaffActor) {
    return this.applications.moveMany(body, staff);
  }

  @Get('admin/applications/:id')
  @Requires('hiring.manage')
  @Operation('Read an application', ScoredApplicationDto)
  async get(@Id('application') id: number) {
    return this.scores.of(await this.applications.get(id));
  }

  @Put('admin/applications/:id')
  @Requires('hiring.manage')
  @Operation(
    'Change an applicant’s stage, mark them qualified or not, or add a note',
    ScoredApplicationDto,
    {
      errors: { 409: STALE_EDIT },
    },
  )
  async update(
    @Id('application') id: number,
    @Body() body: UpdateApplicationDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.scores.of(await this.applications.update(id, body, staff));
  }

  @Post('admin/applications/:id/take-details')
  @Requires('hiring.manage')
  @Operation(
    'Copy an application’s new details to its candidate, or leave them',
    ScoredApplicationDto,
    {
      errors: { 409: IDENTITY_OPEN },
    },
  )
  async takeDetails(
    @Id('application') id: number,
    @Body() body: TakeDetailsDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.scores.of(await this.applications.takeDetails(id, body, staff));
  }

  @Post('admin/applications/bulk-delete')
  @Requires('hiring.manage')
  @Operation('Delete several applications: all of them, or none', BulkResultDto, DELETION)
  removeMany(@Body() { ids }: BulkDto, @CurrentStaff() staff: StaffActor) {
    return this.applications.removeMany(ids, staff);
  }

  @Delete('admin/applications/:id')
  @Requires('hiring.manage')
  @Operation('Delete an application, leaving its candidate', IdDto, DELETION)
  remove(@Id('application') id: number, @CurrentStaff() staff: StaffActor) {
    return this.applications.remove(id, staff);
  }
}
