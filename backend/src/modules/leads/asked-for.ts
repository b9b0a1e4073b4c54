import { ResponseField } from '../../platform/http/dto.js';

const EXCERPT = 300;

export class AskedForDto {
  @ResponseField('contact', { enum: ['contact', 'guide'] }) kind: 'contact' | 'guide';
  @ResponseField('appointment-setters', { nullable: true }) roles: string | null;
  @ResponseField('We need two by March.', {
    nullable: true,
    description: `Its first ${EXCERPT} characters.`,
  })
  message: string | null;
}

/** SQL for what a lead asked for: their latest enquiry, or else the guide. */
export const askedForBy = (leadId: string): string => `
  SELECT json_build_object('kind', form.kind, 'roles', form.answers ->> 'roles',
    'message', left(form.answers ->> 'message', ${EXCERPT}))
  FROM submissions form WHERE form.lead_id = ${leadId}
  ORDER BY form.kind = 'contact' DESC, form.id DESC LIMIT 1`;
