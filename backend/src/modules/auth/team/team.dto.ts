import { EXAMPLE_TIME, IdDto, Shown } from '../../../platform/http/dto.js';
import { FlagField, UpdatedAtField } from '../../../platform/http/fields.js';

export class UpdateStaffDto {
  @FlagField() isActive?: boolean;
  @UpdatedAtField() updatedAt?: string;
}

export class InvitationDto extends IdDto {
  @Shown('oliver@example.com', { nullable: true }) email: string | null;
  @Shown(EXAMPLE_TIME) createdAt: Date;
  @Shown(EXAMPLE_TIME) expiresAt: Date;
}

export class NewInvitationDto extends InvitationDto {
  @Shown('https://example.com/admin/register?token=3q2Hh0p1…', { description: 'Given only now.' })
  url: string;

  @Shown('queued', { enum: ['queued', 'held'], description: '`held`: pass on `url` yourself.' })
  delivery: 'queued' | 'held';
}
