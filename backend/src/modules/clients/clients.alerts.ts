import type { AlertRules } from '../alerts/alert-rules.js';
import { followUpAlert, closeIfReplanned } from '../alerts/follow-ups.js';

export const CLIENT_ALERTS: AlertRules = {
  'client.follow_up_due': followUpAlert,
  'client.updated': closeIfReplanned,
};
