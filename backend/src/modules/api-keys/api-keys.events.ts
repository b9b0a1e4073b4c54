import type { HistoryRules } from '../../core/activity/history.js';
import { ACCESS_LEVEL_NAMES } from '../../shared/permissions.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import type { ApiKey } from './api-key.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'api_key.created': { key: ApiKey };
    'api_key.revoked': { key: ApiKey };
    /** It was revoked because its maker is no longer an active admin. */
    'api_key.lapsed': { key: ApiKey };
  }
}

const named = ({ name, prefix }: ApiKey) => `API key “${name}” (${prefix}…)`;
const whyLapsed = ({ createdByName }: ApiKey) =>
  `${createdByName}, who made it, is no longer an active admin`;

export const API_KEY_HISTORY: HistoryRules = {
  'api_key.created': ({ data: { key } }) => ({
    kind: 'created',
    summary: `Made the ${named(key)}, with the access level ${ACCESS_LEVEL_NAMES[key.role]}`,
  }),
  'api_key.revoked': ({ data: { key } }) => ({
    kind: 'deleted',
    summary: `Revoked the ${named(key)}`,
  }),
  'api_key.lapsed': ({ data: { key } }) => ({
    kind: 'deleted',
    summary: `Revoked the ${named(key)}, as ${whyLapsed(key)}`,
  }),
};

export const API_KEY_ALERTS: AlertRules = {
  'api_key.lapsed': ({ data: { key } }) => ({
    alertType: 'api_key_revoked',
    message: `The ${named(key)} has stopped working, as ${whyLapsed(key)}. If it is still needed, make a new one in Settings, API keys.`,
  }),
};
