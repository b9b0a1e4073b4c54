import { SAMPLE } from './samples.js';
import { automaticMail } from './wording.js';

const { greeting, role, url } = SAMPLE;

/** It does not name the hire, or assume that all went well. */
export const TESTIMONIAL_REQUEST = automaticMail({
  id: 'testimonial-request',
  template: 'testimonial-request',
  name: 'Request for a testimonial',
  sentWhen: 'a guarantee ends with no claim',
  original: {
    subject: 'How was hiring with {{agencyName}}?',
    heading: 'Would you say a few words?',
    opening:
      '{{greeting}}\n\nYour new {{role}} has now had {{timeInJob}} in the job. Would you tell us, in a sentence or two, what hiring with us was like? It helps other business owners decide.',
    closing:
      'If anything is not right, we would like to hear that too. Call us on {{agencyPhone}}.',
  },
  sample: { greeting, role, timeInJob: 'a couple of weeks', url, unsubscribePage: url },
  fieldsOf: (values) => ({
    greeting: values.greeting,
    role: values.role,
    timeInJob: values.timeInJob,
  }),
});
