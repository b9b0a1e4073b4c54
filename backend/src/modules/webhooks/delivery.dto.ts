import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../platform/http/dto.js';
import {
  bodyOf,
  DELIVERY_STATUSES,
  type DeliveryStatus,
  type WebhookDelivery,
} from './delivery.entity.js';

export class WebhookAttemptDto {
  @ResponseField(EXAMPLE_TIME) at: Date;
  @ResponseField(120) milliseconds: number;
  @ResponseField(500, { nullable: true, description: 'Null if there was no answer.' })
  statusCode: number | null;
  @ResponseField('Its server answered with error 500', { nullable: true }) error: string | null;
  @ResponseField('Try again later', { nullable: true, description: 'How the answer starts.' })
  response: string | null;
}

export class WebhookDeliveryDto extends IdDto {
  @ResponseField(1) webhookId: number;
  @ResponseField('msg_5f0c1d9a7be34c6d8a21f4e0b97c3d5a', { description: 'Its `webhook-id`.' })
  messageId: string;
  @ResponseField('lead.created') type: string;
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('delivered', { enum: DELIVERY_STATUSES }) status: DeliveryStatus;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) nextAttemptAt: Date | null;
  @ResponseField([WebhookAttemptDto], { description: 'Oldest first.' })
  attempts: WebhookAttemptDto[];
  @ResponseField('{"type":"lead.created",…}', { description: 'As it is signed and sent.' })
  body: string;
}

export class ReplayedDto {
  @ResponseField(3) replayed: number;
}

export const toWebhookDeliveryDto = (delivery: WebhookDelivery): WebhookDeliveryDto =>
  present(WebhookDeliveryDto, delivery, {
    body: bodyOf(delivery),
    attempts: delivery.attempts.map((attempt) => ({ ...attempt, at: new Date(attempt.at) })),
  });
