import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import {
  CreateTemplateDto,
  FilledTemplateDto,
  FillTemplateDto,
  PreviewTemplateDto,
  TemplateDto,
  toTemplateDto,
  UpdateTemplateDto,
} from './template.dto.js';
import { IN_USE, TEMPLATE_LIST, TemplatesService } from './templates.service.js';

const FILLING = {
  description: 'It stores and sends nothing, and takes the permission for the kind of record too.',
  errors: { 404: 'That lead does not exist or has been removed.' },
};

@ApiTags('Templates')
@Controller('api/admin/templates')
export class TemplatesController {
  constructor(private readonly templates: TemplatesService) {}

  @Get()
  @Requires('console.use')
  @ListOperation('List templates', TemplateDto, TEMPLATE_LIST)
  async list(@Listing(TEMPLATE_LIST) query: ListQuery) {
    return (await this.templates.list(query)).map(toTemplateDto);
  }

  @Get(':id')
  @Requires('console.use')
  @Operation('Read a template', TemplateDto)
  async get(@Id('template') id: number) {
    return toTemplateDto(await this.templates.get(id));
  }

  @Post()
  @Requires('console.use')
  @Operation('Add a template', TemplateDto, { status: 201 })
  async create(@Body() body: CreateTemplateDto, @CurrentStaff() staff: StaffActor) {
    return toTemplateDto(await this.templates.create(body, staff));
  }

  @Put(':id')
  @Requires('console.use')
  @Operation('Change a template', TemplateDto, { errors: { 409: STALE_EDIT } })
  async update(
    @Id('template') id: number,
    @Body() body: UpdateTemplateDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toTemplateDto(await this.templates.update(id, body, staff));
  }

  @Delete(':id')
  @Requires('console.use')
  @Operation('Delete a template', TemplateDto, { errors: { 409: IN_USE } })
  async remove(@Id('template') id: number, @CurrentStaff() staff: StaffActor) {
    return toTemplateDto(await this.templates.remove(id, staff));
  }

  @Post(':id/fill')
  @Requires('console.use')
  @Operation('Fill a template from a record', FilledTemplateDto, FILLING)
  async fill(
    @Id('template') id: number,
    @Body() { about }: FillTemplateDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.templates.fillFor(await this.templates.get(id), about, staff);
  }

  @Post('preview')
  @Requires('console.use')
  @Operation('Fill unsaved text from a record', FilledTemplateDto, FILLING)
  preview(
    @Body() { about, channel, subject, body }: PreviewTemplateDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.templates.fillFor({ channel, subject: subject ?? '', body }, about, staff);
  }
}
