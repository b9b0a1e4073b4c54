import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Once, type RunOnce } from '../../core/requests/once.js';
import { BulkTagsDto } from '../../core/tags/tag.dto.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { BulkDto, BulkResultDto } from '../../platform/http/bulk.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import {
  CandidateDto,
  CreateCandidateDto,
  toCandidateDto,
  UpdateCandidateDto,
} from './candidate.dto.js';
import {
  CANDIDATE_LIST,
  CandidatesService,
  DUPLICATE_CANDIDATE,
  WAS_PLACED,
} from './candidates.service.js';

@ApiTags('Candidates')
@Controller('api/admin/candidates')
export class CandidatesController {
  constructor(private readonly candidates: CandidatesService) {}

  @Get()
  @Requires('hiring.manage')
  @ListOperation('List candidates', CandidateDto, CANDIDATE_LIST)
  async list(@Listing(CANDIDATE_LIST) query: ListQuery) {
    return (await this.candidates.list(query)).map(toCandidateDto);
  }

  @Get(':id')
  @Requires('hiring.manage')
  @Operation('Read a candidate', CandidateDto)
  async get(@Id('candidate') id: number) {
    return toCandidateDto(await this.candidates.get(id));
  }

  @Post()
  @Requires('hiring.manage')
  @Operation('Add a candidate', CandidateDto, { status: 201, errors: { 409: DUPLICATE_CANDIDATE } })
  async create(
    @Body() body: CreateCandidateDto,
    @CurrentStaff() staff: StaffActor,
    @Once() once: RunOnce,
  ) {
    return toCandidateDto(
      await once(
        (db) => this.candidates.create(body, staff, db),
        (id) => this.candidates.get(id),
      ),
    );
  }

  @Put(':id')
  @Requires('hiring.manage')
  @Operation('Edit a candidate, or add a note', CandidateDto, { errors: { 409: STALE_EDIT } })
  async update(
    @Id('candidate') id: number,
    @Body() body: UpdateCandidateDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toCandidateDto(await this.candidates.edit(id, body, staff));
  }

  @Post('bulk-edit')
  @Requires('hiring.manage')
  @Operation('Change the tags of several candidates: all of them, or none', BulkResultDto)
  updateMany(@Body() body: BulkTagsDto, @CurrentStaff() staff: StaffActor) {
    return this.candidates.updateMany(body, staff);
  }

  @Post('bulk-delete')
  @Requires('hiring.manage')
  @Operation('Delete several candidates with their resumes: all of them, or none', BulkResultDto, {
    errors: { 409: WAS_PLACED },
  })
  removeMany(@Body() { ids }: BulkDto, @CurrentStaff() staff: StaffActor) {
    return this.candidates.removeMany(ids, staff);
  }

  @Delete(':id')
  @Requires('hiring.manage')
  @Operation('Delete a candidate with their history', IdDto, { errors: { 409: WAS_PLACED } })
  remove(@Id('candidate') id: number, @CurrentStaff() staff: StaffActor) {
    return this.candidates.remove(id, staff);
  }
}
