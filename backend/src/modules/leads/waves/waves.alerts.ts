import { count } from '../../../shared/text.js';
import type { AlertRules } from '../../alerts/alert-rules.js';

const WAVE = { alertType: 'spam_wave', path: '/admin/spam' } as const;

export const WAVE_ALERTS: AlertRules = {
  'lead.set_aside': () => ({ closes: ['new_lead'] }),
  'wave.began': () => ({
    ...WAVE,
    message: 'Your site’s forms are being flooded, so new leads are being set aside for review',
  }),
  'wave.ended': () => ({ closesWhere: { alertType: 'spam_wave' } }),
  'wave.summarised': ({ data: { total, unusual } }) => ({
    ...WAVE,
    message: `The flood of forms has stopped, with ${count(total, 'lead')} set aside for review${
      unusual > 0 ? `. ${unusual} ${unusual === 1 ? 'looks' : 'look'} real` : ''
    }`,
  }),
};
