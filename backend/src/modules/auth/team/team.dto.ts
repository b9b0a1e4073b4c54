import { EXAMPLE_TIME, IdDto, ResponseField } from '../../../platform/http/dto.js';
import { ChoiceField, FlagField, IdField, UpdatedAtField } from '../../../platform/http/fields.js';
import { ACCESS_LEVELS, type AccessLevel } from '../../../shared/permissions.js';
import { StaffEmailDto } from '../auth.dto.js';

export class InviteDto extends StaffEmailDto {
  @ChoiceField(ACCESS_LEVELS, {
    optional: true,
    description: 'Their access level. By default `admin`.',
  })
  role?: AccessLevel;
}

export class UpdateStaffDto {
  @ChoiceField(ACCESS_LEVELS, { optional: true, description: 'Their access level.' })
  role?: AccessLevel;

  @FlagField() isActive?: boolean;

  @IdField({
    nullable: true,
    description:
      'Who takes the open work that they can no longer do, or null for nobody. Left out, it stays assigned to them.',
  })
  handOverTo?: number | null;

  @UpdatedAtField() updatedAt?: string;
}

export class InvitationDto extends IdDto {
  @ResponseField('oliver@example.com', { nullable: true }) email: string | null;
  @ResponseField('recruiter', { enum: ACCESS_LEVELS }) role: AccessLevel;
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
