import { HELD, partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { withClient } from './testimonial-reader.js';
import { toTestimonialDto } from './testimonial.dto.js';

export const TESTIMONIAL_RECORD: RecordDefinition = {
  table: 'testimonials',
  noun: 'testimonial',
  personalData: {
    columns: {
      full_name: 'name',
      email: 'address',
      token: 'generated',
      quote: 'text',
      author: 'text',
      business: 'text',
      permission: 'generated',
    },
    partOf: partOf({ client: 'row.client_company_id' }),
    own: {
      // Their address may have changed since they were asked.
      where: `row.email = ANY(:ownEmails) OR row.full_name = ANY(:names) AND (row.email = ANY(:emails)
        OR row.client_company_id IN (SELECT id FROM client_companies WHERE email = ANY(:emails)))`,
      download: async ({ tx, ids }) => ({
        testimonials: (await withClient(tx).where(HELD, { ids }).getMany()).map(toTestimonialDto),
      }),
    },
  },
};
