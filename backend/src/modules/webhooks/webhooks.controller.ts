import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Once, type RunOnce } from '../../core/requests/once.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { IdDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { LIMITS } from '../../shared/limits.js';
import {
  CreateWebhookDto,
  UpdateWebhookDto,
  WebhookDto,
  WebhookWithSecretDto,
} from './webhook.dto.js';
import { TOO_MANY, WEBHOOK_LIST, WebhooksService } from './webhooks.service.js';

@ApiTags('Webhooks')
@Controller('api/admin/webhooks')
@ClosedToKeys()
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  @Get()
  @Requires('settings.manage')
  @ListOperation('List webhooks', WebhookDto, WEBHOOK_LIST)
  list(@Listing(WEBHOOK_LIST) query: ListQuery) {
    return this.webhooks.list(query);
  }

  @Post()
  @Requires('settings.manage')
  @Operation('Add a webhook', WebhookWithSecretDto, {
    status: 201,
    description: 'Its callbacks describe each event. They are signed to Standard Webhooks.',
    errors: { 409: TOO_MANY },
  })
  create(@Body() body: CreateWebhookDto, @CurrentStaff() staff: StaffActor, @Once() once: RunOnce) {
    return this.webhooks.create(body, staff, once);
  }

  @Get(':id')
  @Requires('settings.manage')
  @Operation('Read a webhook', WebhookDto)
  get(@Id('webhook') id: number) {
    return this.webhooks.get(id);
  }

  @Put(':id')
  @Requires('settings.manage')
  @Operation('Change or pause a webhook', WebhookDto, { errors: { 409: STALE_EDIT } })
  update(
    @Id('webhook') id: number,
    @Body() body: UpdateWebhookDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.webhooks.update(id, body, staff);
  }

  @Post(':id/secret')
  @Requires('settings.manage')
  @Operation('Make a new secret for a webhook', WebhookWithSecretDto, {
    description: `For ${LIMITS.webhookOldSecretHours} hours, deliveries carry the old secret’s signature too.`,
  })
  replaceSecret(@Id('webhook') id: number, @CurrentStaff() staff: StaffActor) {
    return this.webhooks.replaceSecret(id, staff);
  }

  @Delete(':id')
  @Requires('settings.manage')
  @Operation('Delete a webhook, and its deliveries', IdDto)
  delete(@Id('webhook') id: number, @CurrentStaff() staff: StaffActor) {
    return this.webhooks.delete(id, staff);
  }
}
