import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { IDENTITY_OPEN } from '../candidates/intake.service.js';
import { JobsService } from '../jobs/jobs.service.js';
import {
  CreateMatchDto,
  MatchDto,
  RankedCandidateDto,
  RankingQueryDto,
  ReplyDto,
  SeenNotesDto,
  SharedDto,
  ShareDto,
  toMatchDto,
  UpdateMatchDto,
} from './match.dto.js';
import { MATCH_LIST, MatchesService } from './matches.service.js';
import { RankingService } from './ranking.service.js';
import { NOBODY_TO_TELL, SharingService } from './sharing.service.js';
import { NOT_SHARED, ThreadService } from './thread.service.js';

@ApiTags('Shortlists')
@Controller('api/admin')
export class MatchesController {
  constructor(
    private readonly jobs: JobsService,
    private readonly matches: MatchesService,
    private readonly ranking: RankingService,
    private readonly sharing: SharingService,
    private readonly thread: ThreadService,
  ) {}

  @Get('job-roles/:id/ranking')
  @Requires('hiring.manage')
  @Operation('Rank the pool for a role', [RankedCandidateDto], {
    description:
      'Without those who are placed, unavailable, on its shortlist or marked not qualified for it, or who have asked not to be kept for other roles.',
  })
  async rank(@Id('job role') id: number, @Query() { limit = 20, among }: RankingQueryDto) {
    return this.ranking.rank(await this.jobs.get(id), limit, among === 'pool');
  }

  @Post('job-roles/:id/share')
  @Requires('hiring.manage')
  @Operation('Share a role’s shortlist, and mail the client', SharedDto, {
    description:
      'The client sees each candidate’s presentation, or with none that is ready, only their name.',
    errors: { 409: NOBODY_TO_TELL },
  })
  share(@Id('job role') id: number, @Body() body: ShareDto, @CurrentStaff() staff: StaffActor) {
    return this.sharing.share(id, body, staff);
  }

  @Get('matches')
  @Requires('hiring.manage')
  @ListOperation('List candidates on shortlists', MatchDto, MATCH_LIST)
  async list(@Listing(MATCH_LIST) query: ListQuery) {
    return (await this.matches.list(query)).map(toMatchDto);
  }

  @Get('matches/:id')
  @Requires('hiring.manage')
  @Operation('Read a match', MatchDto)
  async get(@Id('match') id: number) {
    return toMatchDto(await this.matches.get(id));
  }

  @Post('matches')
  @Requires('hiring.manage')
  @Operation('Put a candidate on a role’s shortlist', MatchDto, {
    status: 201,
    errors: { 409: IDENTITY_OPEN },
  })
  async create(@Body() body: CreateMatchDto, @CurrentStaff() staff: StaffActor) {
    return toMatchDto(await this.matches.create(body, staff));
  }

  @Put('matches/:id')
  @Requires('hiring.manage')
  @Operation('Change a match’s status or score', MatchDto, {
    description: 'Rejecting them cancels their coming interview.',
    errors: { 409: STALE_EDIT },
  })
  async update(
    @Id('match') id: number,
    @Body() body: UpdateMatchDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toMatchDto(await this.matches.update(id, body, staff));
  }

  @Post('matches/:id/notes')
  @Requires('hiring.manage')
  @ClosedToKeys()
  @Operation('Write to the client about a candidate, in the portal and by mail', MatchDto, {
    errors: { 409: NOT_SHARED },
  })
  async reply(@Id('match') id: number, @Body() body: ReplyDto, @CurrentStaff() staff: StaffActor) {
    await this.thread.reply(id, body, staff);
    return this.get(id);
  }

  @Post('matches/:id/notes/seen')
  @Requires('hiring.manage')
  @Operation('Take a client’s notes off Today without replying', MatchDto)
  async putAside(@Id('match') id: number, @Body() body: SeenNotesDto) {
    await this.thread.putAside(id, body);
    return this.get(id);
  }

  @Delete('matches/:id')
  @Requires('hiring.manage')
  @Operation('Take a candidate off a shortlist, and cancel their coming interview', IdDto, {
    errors: { 409: 'They have a start date.' },
  })
  remove(@Id('match') id: number, @CurrentStaff() staff: StaffActor) {
    return this.matches.remove(id, staff);
  }
}
