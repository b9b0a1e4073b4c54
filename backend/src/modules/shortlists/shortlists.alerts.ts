import type { AlertRules } from '../alerts/alert-rules.js';

/** The alerts that a client's actions raise are in the portal's rules. */
export const SHORTLIST_ALERTS: AlertRules = {
  'interview.request_closed': () => ({ closes: ['interview_requested'] }),
};
