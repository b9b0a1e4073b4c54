import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { NOT_ALLOWED, Requires } from '../../core/access/requires.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { FULL } from '../jobs/role-rules.js';
import { PLACEMENT_LIST, PlacementReader } from './placement-reader.js';
import {
  ClaimDto,
  CreatePlacementDto,
  PlacementDto,
  placementFor,
  UpdatePlacementDto,
} from './placement.dto.js';
import { INVOICED, KEPT, NOT_VOIDED, PlacementsService, USED } from './placements.service.js';

@ApiTags('Placements')
@Controller('api/admin/placements')
export class PlacementsController {
  constructor(
    private readonly placements: PlacementsService,
    private readonly reader: PlacementReader,
  ) {}

  @Get()
  @Requires('placements.manage')
  @ListOperation('List placements', PlacementDto, PLACEMENT_LIST)
  async list(@Listing(PLACEMENT_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return (await this.reader.list(query)).map((one) => placementFor(staff, one));
  }

  @Get(':id')
  @Requires('placements.manage')
  @Operation('Read a placement', PlacementDto)
  async get(@Id('placement') id: number, @CurrentStaff() staff: StaffActor) {
    return placementFor(staff, await this.reader.read(id));
  }

  @Post()
  @Requires('placements.manage')
  @Operation('Confirm a hire’s start date', PlacementDto, {
    status: 201,
    description:
      'The invoice is issued on that date, or at once if it has come. The last hire fills the role, which cancels the others’ interviews. Without `hiring.manage`, the match must already be `hired`.',
    errors: { 403: NOT_ALLOWED, 404: 'That match does not exist or has been removed.', 409: FULL },
  })
  async confirm(@Body() body: CreatePlacementDto, @CurrentStaff() staff: StaffActor) {
    return placementFor(staff, await this.placements.confirm(body, staff));
  }

  @Put(':id')
  @Requires('placements.manage')
  @Operation('Change a start date, or a fee that staff entered', PlacementDto, {
    errors: { 409: INVOICED },
  })
  async update(
    @Id('placement') id: number,
    @Body() body: UpdatePlacementDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return placementFor(staff, await this.placements.update(id, body, staff));
  }

  @Post(':id/withdraw')
  @Requires('placements.manage')
  @Operation('Record that a hire withdrew before starting', PlacementDto, {
    errors: { 409: INVOICED },
  })
  async withdraw(@Id('placement') id: number, @CurrentStaff() staff: StaffActor) {
    return placementFor(staff, await this.placements.withdraw(id, staff));
  }

  @Post(':id/claim')
  @Requires('placements.manage')
  @Operation('Record a claim under the guarantee, and reopen the role', PlacementDto, {
    description: 'The role’s runners-up come back to be rung. None of them is mailed.',
    errors: { 409: USED },
  })
  async claim(
    @Id('placement') id: number,
    @Body() body: ClaimDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return placementFor(staff, await this.placements.claim(id, body, staff));
  }

  @Post(':id/waive-fee')
  @Requires('invoices.manage')
  @Operation('Record that no other invoice is to follow a void one', PlacementDto, {
    errors: { 409: NOT_VOIDED },
  })
  waiveFee(@Id('placement') id: number, @CurrentStaff() staff: StaffActor) {
    return this.placements.waiveFee(id, staff);
  }

  @Delete(':id')
  @Requires('placements.manage')
  @Operation('Delete a placement that was entered by mistake', IdDto, { errors: { 409: KEPT } })
  remove(@Id('placement') id: number, @CurrentStaff() staff: StaffActor) {
    return this.placements.remove(id, staff);
  }
}
