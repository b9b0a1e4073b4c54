import type { HistoryEntry, HistoryRules } from '../../core/activity/history.js';
import { type Fact, labelled } from '../../shared/facts.js';
import type { TestimonialStatus } from '../../shared/guarantees.js';
import type { ClientTestimonial } from './testimonial.entity.js';

export const factsOf = ({ author, business, permission }: ClientTestimonial): Fact[] =>
  labelled({
    Credit: [author, business].filter(Boolean).join(', '),
    Permission: permission ?? 'Not given, so it cannot be published',
  });

export const writing = (before: TestimonialStatus): string =>
  before === 'asked' || before === 'withdrawn'
    ? 'Wrote a testimonial'
    : 'Changed their testimonial';

export const offSite = (before: TestimonialStatus): string =>
  before === 'published' ? ', which took it off the site' : '';

const entry = (summary: string): HistoryEntry => ({ kind: 'portal', summary });

/** Each version and its permission stay here, as the record of what was on the site and why. */
export const TESTIMONIAL_HISTORY: HistoryRules = {
  'testimonial.written': ({ data: { testimonial, before } }) => ({
    ...entry(writing(before) + offSite(before)),
    body: testimonial.quote,
    facts: factsOf(testimonial),
  }),
  'testimonial.withdrawn': ({ data }) => entry(`Withdrew their testimonial${offSite(data.before)}`),
  'testimonial.published': ({ data }) =>
    entry(`Published their testimonial${data.replacesSample ? ' in place of a sample' : ''}`),
  'testimonial.taken_down': () => entry('Took their testimonial off the site'),
};
