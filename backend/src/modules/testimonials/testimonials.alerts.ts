import { labelled } from '../../shared/facts.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import type { NewAlert } from '../alerts/alerts.service.js';
import type { ClientTestimonial } from './testimonial.entity.js';
import { factsOf, offSite, writing } from './testimonials.history.js';

/** With their address, so that their erasure takes it. */
const alertOf = ({ fullName, email, clientCompany }: ClientTestimonial, did: string): NewAlert => ({
  alertType: 'testimonial',
  message: `${fullName || 'Your contact'} at ${clientCompany.companyName} ${did}`,
  email,
});

export const TESTIMONIAL_ALERTS: AlertRules = {
  'testimonial.written': ({ data: { testimonial, before } }) => ({
    ...alertOf(testimonial, writing(before).toLowerCase() + offSite(before)),
    facts: [...labelled({ 'Their words': testimonial.quote }), ...factsOf(testimonial)],
    // However often they reword it, staff get one mail a day, and another if it leaves the site.
    occasion:
      before === 'published'
        ? undefined
        : `testimonial:${testimonial.id}:${Boolean(testimonial.permission)}:${testimonial.updatedAt.toDateString()}`,
  }),
  'testimonial.withdrawn': ({ data: { testimonial, before } }) =>
    before === 'published'
      ? alertOf(testimonial, `withdrew their testimonial${offSite(before)}`)
      : { closes: ['testimonial'] },
  'testimonial.published': () => ({ closes: ['testimonial'] }),
};
