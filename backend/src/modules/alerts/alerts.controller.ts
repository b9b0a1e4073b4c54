import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import {
  AlertDto,
  BulkEditAlertsDto,
  CreateAlertDto,
  EditedAlertsDto,
  toAlertDto,
  UpdateAlertDto,
} from './alert.dto.js';
import { ALERT_LIST, AlertsService } from './alerts.service.js';

@ApiTags('Alerts')
@Controller('api/alerts')
export class AlertsController {
  constructor(private readonly alerts: AlertsService) {}

  @Get()
  @Requires('console.use')
  @ListOperation('List alerts', AlertDto, ALERT_LIST)
  async list(@Listing(ALERT_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return (await this.alerts.list(query, staff)).map(toAlertDto);
  }

  @Get(':id')
  @Requires('console.use')
  @Operation('Read an alert', AlertDto)
  async get(@Id('alert') id: number, @CurrentStaff() staff: StaffActor) {
    return toAlertDto(await this.alerts.get(id, staff));
  }

  @Post()
  @Requires('console.use')
  @Operation('Raise an alert for all staff', AlertDto, { status: 201 })
  async create(@Body() body: CreateAlertDto) {
    return toAlertDto(await this.alerts.create(body));
  }

  @Post('bulk-edit')
  @Requires('console.use')
  @Operation('Dismiss or restore several alerts', EditedAlertsDto)
  editMany(@Body() body: BulkEditAlertsDto, @CurrentStaff() staff: StaffActor) {
    return this.alerts.editMany(body, staff);
  }

  @Put(':id')
  @Requires('console.use')
  @Operation('Edit or dismiss an alert', AlertDto, { errors: { 409: STALE_EDIT } })
  async update(
    @Id('alert') id: number,
    @Body() body: UpdateAlertDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toAlertDto(await this.alerts.update(id, body, staff));
  }

  @Delete(':id')
  @Requires('console.use')
  @Operation('Delete an alert', IdDto)
  remove(@Id('alert') id: number, @CurrentStaff() staff: StaffActor) {
    return this.alerts.remove(id, staff);
  }
}
