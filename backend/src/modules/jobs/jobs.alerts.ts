import { sha256 } from '../../platform/hashing.js';
import type { AlertRules } from '../alerts/alert-rules.js';

export const ROLE_ALERTS: AlertRules = {
  'advert.held': ({ data: { role, reason } }) => ({
    alertType: 'advert_held',
    occasion: `advert_held ${role.id} ${sha256(reason)}`,
    message: `The advert for ${role.title} is off the site, as it gives away its unnamed client`,
  }),
};
