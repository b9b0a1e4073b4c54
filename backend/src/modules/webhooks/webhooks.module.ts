import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { Encryption } from '../../platform/database/encryption.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { DeliveriesController } from './deliveries.controller.js';
import { DeliveriesService } from './deliveries.service.js';
import { WebhookDelivery } from './delivery.entity.js';
import { EventCollector } from './event-collector.js';
import { DeliveryQueue } from './sending/delivery-queue.js';
import { Outcomes } from './sending/outcomes.js';
import { WebhookSendingTask } from './sending/sending.task.js';
import { Webhook } from './webhook.entity.js';
import { WebhooksController } from './webhooks.controller.js';
import { WEBHOOK_ALERTS, WEBHOOK_HISTORY } from './webhooks.events.js';
import { WebhooksService } from './webhooks.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Webhook, WebhookDelivery]), ActivityModule, AlertsModule],
  controllers: [WebhooksController, DeliveriesController],
  providers: [
    DeliveriesService,
    DeliveryQueue,
    Encryption,
    EventCollector,
    Outcomes,
    WebhookSendingTask,
    WebhooksService,
    provideHistory(WEBHOOK_HISTORY),
    provideAlerts(WEBHOOK_ALERTS),
  ],
})
export class WebhooksModule {}
