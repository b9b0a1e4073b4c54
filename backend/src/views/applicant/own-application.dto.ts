import { OwnScreenDto } from '../../modules/phone-screens/booking/screen-booking.dto.js';
import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';
import { FlagField } from '../../platform/http/fields.js';
import { type Standing, STANDINGS } from './standing.js';

/** A link can be forwarded, or go to a mistyped address, so this holds nothing about the person. */
export class OwnApplicationDto {
  @ResponseField('Solar Consultant', {
    nullable: true,
    description: 'Null if it would give away an unnamed client.',
  })
  roleTitle: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) appliedAt: Date | null;
  @ResponseField('received', { enum: STANDINGS }) standing: Standing;
  @ResponseField(true, { description: 'Whether they can withdraw, or replace their resume.' })
  isOpen: boolean;
  @ResponseField(true) hasResume: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) keepAgreedAt: Date | null;
  @ResponseField(OwnScreenDto, { nullable: true, description: 'Set while they can book one.' })
  phoneScreen: OwnScreenDto | null;
}

export class KeepingDto {
  @FlagField({ description: 'Whether they agree to be kept for other roles.' }) isAgreed: boolean;
}
