import { Body, Controller, Delete, Get, Param, Post, Put, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff, Public, type StaffActor } from '../common/access.js';
import { IdDto, SuccessDto } from '../common/dto.js';
import { STALE_EDIT } from '../common/editing.js';
import { LIMITS } from '../common/limits.js';
import type { ListQuery } from '../common/list/list-query.js';
import { Listing, ListOperation } from '../common/list/list-route.js';
import { Id, Operation } from '../common/operation.js';
import { OptionalFile, type SentFile, Upload } from '../common/upload.js';
import {
  ApplicationDto,
  ApplyDto,
  toApplicationDto,
  UpdateApplicationDto,
} from './application.dto.js';
import { APPLICATION_LIST, ApplicationsService } from './applications.service.js';
import { ApplyingService } from './applying.service.js';
import { OpenAdvertGuard } from './open-advert.guard.js';

@ApiTags('Applications')
@Controller('api')
export class ApplicationsController {
  constructor(
    private readonly applications: ApplicationsService,
    private readonly applying: ApplyingService,
  ) {}

  @Post('jobs/:slug/applications')
  @Public()
  @UseGuards(OpenAdvertGuard)
  @Upload(LIMITS.resumeMegabytes, ApplyDto)
  @Operation('Apply for a role', SuccessDto, {
    description:
      '`file` is the resume. The answer is the same whether or not the address was already known.',
  })
  async apply(
    @Param('slug') slug: string,
    @Body() body: ApplyDto,
    @OptionalFile() file?: SentFile,
  ): Promise<SuccessDto> {
    await this.applying.apply(slug, body, file);
    return { success: true, message: 'Application sent' };
  }

  @Get('admin/applications')
  @ListOperation('List applications', ApplicationDto, APPLICATION_LIST)
  async list(@Listing(APPLICATION_LIST) query: ListQuery) {
    return (await this.applications.list(query)).map(toApplicationDto);
  }

  @Get('admin/applications/:id')
  @Operation('Read an application', ApplicationDto)
  async get(@Id('application') id: number) {
    return toApplicationDto(await this.applications.get(id));
  }

  @Put('admin/applications/:id')
  @Operation('Mark an applicant qualified or not, or add a note', ApplicationDto, {
    errors: { 409: STALE_EDIT },
  })
  async update(
    @Id('application') id: number,
    @Body() body: UpdateApplicationDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toApplicationDto(await this.applications.update(id, body, staff));
  }

  @Delete('admin/applications/:id')
  @Operation('Delete an application, leaving its candidate', IdDto)
  remove(@Id('application') id: number, @CurrentStaff() staff: StaffActor) {
    return this.applications.remove(id, staff);
  }
}
