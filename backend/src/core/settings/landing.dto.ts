import { applyDecorators } from '@nestjs/common';
import { EXAMPLE_TIME, FieldsOf, Presented, ResponseField } from '../../platform/http/dto.js';
import { EditOf, Refuses, TextField } from '../../platform/http/fields.js';
import {
  LANDING_FIELDS,
  type LandingCopy,
  placeholderProblemIn,
} from '../../shared/landing-copy.js';

/** Its fields are those of `LANDING_FIELDS`, from which the console's form is made too. */
export class LandingSettings extends FieldsOf<LandingCopy>() {}

for (const field of LANDING_FIELDS) {
  applyDecorators(
    TextField(field.original, { max: field.max, description: 'The example is the original.' }),
    Refuses((text: string) => placeholderProblemIn(text, field)),
    Presented,
  )(LandingSettings.prototype, field.name);
}

export class LandingSettingsDto extends LandingSettings {
  @ResponseField('landing') id: string;
  @ResponseField(EXAMPLE_TIME) updatedAt: Date;
}

export class UpdateLandingSettingsDto extends EditOf(LandingSettings) {}
