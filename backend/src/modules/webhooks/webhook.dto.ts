import { EXAMPLE_TIME, present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceListField,
  EditOf,
  FlagField,
  Satisfies,
  TextField,
  UrlField,
} from '../../platform/http/fields.js';
import { WEBHOOK_EVENT_TYPES, type WebhookEventType } from '../../shared/webhook-events.js';
import type { Webhook } from './webhook.entity.js';

const EXAMPLE_URL = 'https://hooks.example.com/firstday';
const STATUSES = ['active', 'failing', 'paused', 'gone'] as const;

export class CreateWebhookDto {
  @Satisfies((text: string) => URL.canParse(text), 'must be a web address')
  @UrlField(EXAMPLE_URL)
  url: string;

  @Satisfies((events: unknown[]) => events.length > 0, 'must have at least one entry')
  @ChoiceListField(WEBHOOK_EVENT_TYPES)
  events: WebhookEventType[];

  @TextField('Tells the accounts system', { nullable: true }) description?: string | null;
}

export class UpdateWebhookDto extends EditOf(CreateWebhookDto) {
  @FlagField({ optional: true, description: 'False pauses it. Deliveries wait until it is true.' })
  isActive?: boolean;
}

export class WebhookDto extends RecordDto {
  @ResponseField(EXAMPLE_URL) url: string;
  @ResponseField(['lead.created']) events: string[];
  @ResponseField('Tells the accounts system', { nullable: true }) description: string | null;
  @ResponseField(true) isActive: boolean;

  @ResponseField('active', {
    enum: STATUSES,
    description: '`failing`: its last attempt failed. `gone`: a 410 switched it off.',
  })
  status: (typeof STATUSES)[number];

  @ResponseField(EXAMPLE_TIME, { nullable: true }) lastSuccessAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) lastFailureAt: Date | null;
  @ResponseField('Its server answered with error 500', { nullable: true }) lastError: string | null;
  @ResponseField(0) pendingDeliveries: number;
  @ResponseField(0) failedDeliveries: number;
  @ResponseField(1) createdBy: number;
  @ResponseField('Mia Tran') createdByName: string;
}

export class WebhookWithSecretDto extends WebhookDto {
  @ResponseField('whsec_3q2Hh0p1…', { description: 'Given only now. It signs each delivery.' })
  secret: string;
}

export type DeliveryCounts = Pick<WebhookDto, 'pendingDeliveries' | 'failedDeliveries'>;

function statusOf({ goneAt, isActive, failingSince }: Webhook) {
  if (!isActive) return goneAt ? 'gone' : 'paused';
  return failingSince ? 'failing' : 'active';
}

export const toWebhookDto = (webhook: Webhook, counts?: DeliveryCounts): WebhookDto =>
  present(WebhookDto, webhook, {
    status: statusOf(webhook),
    pendingDeliveries: counts?.pendingDeliveries ?? 0,
    failedDeliveries: counts?.failedDeliveries ?? 0,
  });
