import { Like } from 'typeorm';
import { listFields } from '../../core/activity/common-entries.js';
import type { HistoryEntry, HistoryRules } from '../../core/activity/history.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import { nameOfWebhook, type Webhook } from './webhook.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'webhook.added': { webhook: Webhook };
    'webhook.edited': { webhook: Webhook; fields: string[] };
    'webhook.switched': { webhook: Webhook };
    'webhook.secret_replaced': { webhook: Webhook };
    'webhook.deleted': { webhook: Webhook };
    /** It is published once, until `webhook.recovered`. */
    'webhook.failing': { webhook: Webhook; reason: string };
    /** Also when an admin has paused it or switched it on, and so knows how it stands. */
    'webhook.recovered': { webhook: Webhook };
    /** Its receiver answered 410, which switched it off. */
    'webhook.gone': { webhook: Webhook };
  }
}

const entry =
  (kind: HistoryEntry['kind'], did: string) =>
  ({ data }: { data: { webhook: Webhook } }): HistoryEntry => ({
    kind,
    summary: `${did} ${nameOfWebhook(data.webhook)}`,
  });

export const WEBHOOK_HISTORY: HistoryRules = {
  'webhook.added': entry('created', 'Added'),
  'webhook.edited': (event) =>
    entry('edited', `Changed the ${listFields(event.data.fields)} of`)(event),
  'webhook.switched': (event) =>
    entry('edited', event.data.webhook.isActive ? 'Switched on' : 'Paused')(event),
  'webhook.secret_replaced': entry('edited', 'Made a new secret for'),
  'webhook.deleted': entry('deleted', 'Deleted'),
  'webhook.gone': entry('edited', 'Had 410 Gone from its receiver, and switched off'),
};

const closeAlert = ({ data }: { data: { webhook: Webhook } }) => ({
  closesWhere: {
    alertType: 'webhook_failed' as const,
    message: Like(`Deliveries to webhook ${data.webhook.id} (%`),
  },
});

export const WEBHOOK_ALERTS: AlertRules = {
  'webhook.failing': ({ data: { webhook, reason } }) => ({
    alertType: 'webhook_failed',
    message: `Deliveries to ${nameOfWebhook(webhook)} are failing. ${reason}. Its log is in Settings, Webhooks.`,
  }),
  'webhook.gone': ({ data: { webhook } }) => ({
    alertType: 'webhook_failed',
    message: `Deliveries to ${nameOfWebhook(webhook)} have stopped, as its receiver answered 410 Gone. You can switch it on again in Settings, Webhooks.`,
  }),
  'webhook.recovered': closeAlert,
  'webhook.deleted': closeAlert,
};
