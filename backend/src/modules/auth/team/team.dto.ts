import { EXAMPLE_TIME, IdDto, ResponseField } from '../../../platform/http/dto.js';
import { FlagField, UpdatedAtField } from '../../../platform/http/fields.js';

export class UpdateStaffDto {
  @FlagField() isActive?: boolean;
  @UpdatedAtField() updatedAt?: string;
}

export class InvitationDto extends IdDto {
  @ResponseField('oliver@example.com', { nullable: true }) email: string | null;
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField(EXAMPLE_TIME) expiresAt: Date;
}

export class NewInvitationDto extends InvitationDto {
  @ResponseField('https://example.com/admin/register?token=3q2Hh0p1…', {
    description: 'Given only now.',
  })
  url: string;

  @ResponseField('queued', {
    enum: ['queued', 'held'],
    description: '`held`: pass on `url` yourself.',
  })
  delivery: 'queued' | 'held';
}
