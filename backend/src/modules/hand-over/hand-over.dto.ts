import { ResponseField } from '../../platform/http/dto.js';
import { ChoiceField } from '../../platform/http/fields.js';
import type { Work } from '../../shared/hand-over.js';
import { ACCESS_LEVELS, type AccessLevel } from '../../shared/permissions.js';

export class WorkQueryDto {
  @ChoiceField(ACCESS_LEVELS, {
    optional: true,
    description: 'Counts only what they could not carry on with at this access level.',
  })
  role?: AccessLevel;
}

export class WorkDto implements Work {
  @ResponseField(12) leads: number;
  @ResponseField(4) clients: number;
  @ResponseField(3) roles: number;
  @ResponseField(5) followUps: number;
  @ResponseField(9) conversations: number;
  @ResponseField(2, { description: 'People in a sequence that they started.' }) sequences: number;
  @ResponseField(1, { description: 'Email that they set to be sent later.' }) drafts: number;
}
