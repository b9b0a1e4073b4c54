import { ResponseField } from '../../platform/http/dto.js';
import { ChoiceField, IdField } from '../../platform/http/fields.js';
import { type About, ABOUT_TYPES, type AboutType } from '../../shared/about.js';

export class AboutDto implements About {
  @ChoiceField(ABOUT_TYPES) type: AboutType;
  @IdField() id: number;
}

export class NamedAboutDto implements About {
  @ResponseField('lead', { enum: ABOUT_TYPES }) type: AboutType;
  @ResponseField(42) id: number;
  @ResponseField('Jo Citizen') label: string;
}
