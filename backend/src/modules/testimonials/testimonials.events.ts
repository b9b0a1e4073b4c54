import type { TestimonialStatus } from '../../shared/guarantees.js';
import type { ClientTestimonial } from './testimonial.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'testimonial.written': { testimonial: ClientTestimonial; before: TestimonialStatus };
    'testimonial.withdrawn': { testimonial: ClientTestimonial; before: TestimonialStatus };
    'testimonial.published': { testimonial: ClientTestimonial; replacesSample: boolean };
    'testimonial.taken_down': { testimonial: ClientTestimonial };
  }
}
