import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Requires } from '../../core/access/requires.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { AlertDto, CreateAlertDto, toAlertDto, UpdateAlertDto } from './alert.dto.js';
import { ALERT_LIST, AlertsService } from './alerts.service.js';

@ApiTags('Alerts')
@Controller('api/alerts')
export class AlertsController {
  constructor(private readonly alerts: AlertsService) {}

  @Get()
  @Requires('console.use')
  @ListOperation('List alerts', AlertDto, ALERT_LIST)
  async list(@Listing(ALERT_LIST) query: ListQuery) {
    return (await this.alerts.list(query)).map(toAlertDto);
  }

  @Get(':id')
  @Requires('console.use')
  @Operation('Read an alert', AlertDto)
  async get(@Id('alert') id: number) {
    return toAlertDto(await this.alerts.get(id));
  }

  @Post()
  @Requires('console.use')
  @Operation('Raise an alert and mail it to all staff', AlertDto, { status: 201 })
  async create(@Body() body: CreateAlertDto) {
    return toAlertDto(await this.alerts.create(body));
  }

  @Put(':id')
  @Requires('console.use')
  @Operation('Edit or dismiss an alert', AlertDto, { errors: { 409: STALE_EDIT } })
  async update(@Id('alert') id: number, @Body() body: UpdateAlertDto) {
    return toAlertDto(await this.alerts.update(id, body));
  }

  @Delete(':id')
  @Requires('console.use')
  @Operation('Delete an alert', IdDto)
  remove(@Id('alert') id: number) {
    return this.alerts.remove(id);
  }
}
