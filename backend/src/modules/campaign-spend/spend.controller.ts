import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { IdDto, present } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { CampaignNameDto, CreateSpendDto, SpendDto, UpdateSpendDto } from './spend.dto.js';
import { ALREADY_ENTERED, SPEND_LIST, SpendService } from './spend.service.js';

const errors = { 409: ALREADY_ENTERED };

@ApiTags('Campaign spend')
@Controller('api/admin/campaign-spend')
export class SpendController {
  constructor(private readonly spend: SpendService) {}

  @Get()
  @Requires('reports.money')
  @ListOperation('List campaign spend', SpendDto, SPEND_LIST)
  async list(@Listing(SPEND_LIST) query: ListQuery) {
    return (await this.spend.list(query)).map((one) => present(SpendDto, one));
  }

  @Get('campaigns')
  @Requires('reports.money')
  @Operation('List the campaigns that leads carry, commonest first', [CampaignNameDto])
  campaigns() {
    return this.spend.campaigns();
  }

  @Get(':id')
  @Requires('reports.money')
  @Operation('Read an entry of spend', SpendDto)
  async get(@Id('campaign spend') id: number) {
    return present(SpendDto, await this.spend.get(id));
  }

  @Post()
  @Requires('reports.money')
  @Operation('Add spend to a campaign', SpendDto, { status: 201, errors })
  async create(@Body() body: CreateSpendDto, @CurrentStaff() staff: StaffActor) {
    return present(SpendDto, await this.spend.create(body, staff));
  }

  @Put(':id')
  @Requires('reports.money')
  @Operation('Change an entry of spend', SpendDto, { errors })
  async update(
    @Id('campaign spend') id: number,
    @Body() body: UpdateSpendDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return present(SpendDto, await this.spend.update(id, body, staff));
  }

  @Delete(':id')
  @Requires('reports.money')
  @Operation('Delete an entry of spend', IdDto)
  remove(@Id('campaign spend') id: number, @CurrentStaff() staff: StaffActor) {
    return this.spend.remove(id, staff);
  }
}
