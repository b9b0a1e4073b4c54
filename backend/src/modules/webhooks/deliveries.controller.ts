import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys } from '../../core/access/access.js';
import { Requires } from '../../core/access/requires.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { DeliveriesService, DELIVERY_LIST, NOT_ACTIVE } from './deliveries.service.js';
import { ReplayedDto, toWebhookDeliveryDto, WebhookDeliveryDto } from './delivery.dto.js';

const errors = { 409: NOT_ACTIVE };

@ApiTags('Webhooks')
@Controller('api/admin')
@ClosedToKeys()
export class DeliveriesController {
  constructor(private readonly deliveries: DeliveriesService) {}

  @Get('webhook-deliveries')
  @Requires('settings.manage')
  @ListOperation('List webhooks’ deliveries', WebhookDeliveryDto, DELIVERY_LIST)
  async list(@Listing(DELIVERY_LIST) query: ListQuery) {
    return (await this.deliveries.list(query)).map(toWebhookDeliveryDto);
  }

  @Get('webhook-deliveries/:id')
  @Requires('settings.manage')
  @Operation('Read a delivery', WebhookDeliveryDto)
  async get(@Id('delivery') id: number) {
    return toWebhookDeliveryDto(await this.deliveries.get(id));
  }

  @Post('webhook-deliveries/:id/replay')
  @Requires('settings.manage')
  @Operation('Send a delivery again', WebhookDeliveryDto, {
    description: 'It has the same `webhook-id` and body. Its retries start again.',
    errors,
  })
  async replay(@Id('delivery') id: number) {
    return toWebhookDeliveryDto(await this.deliveries.replay(id));
  }

  @Post('webhooks/:id/replay-failed')
  @Requires('settings.manage')
  @Operation('Send all of a webhook’s failed deliveries again', ReplayedDto, { errors })
  async replayFailed(@Id('webhook') id: number): Promise<ReplayedDto> {
    return { replayed: await this.deliveries.replayFailed(id) };
  }

  @Post('webhooks/:id/test')
  @Requires('settings.manage')
  @Operation('Send a test event', WebhookDeliveryDto, {
    status: 201,
    description: 'It is queued as `webhook.test`, and tried once.',
    errors,
  })
  async test(@Id('webhook') id: number) {
    return toWebhookDeliveryDto(await this.deliveries.test(id));
  }
}
