import { EXAMPLE_TIME, IdDto, ResponseField } from '../../platform/http/dto.js';
import { ChoiceField, TextField } from '../../platform/http/fields.js';
import { ACCESS_LEVELS, type AccessLevel } from '../../shared/permissions.js';

export class CreateApiKeyDto {
  @TextField('Accounts sync', { description: 'History names the key by this.' }) name: string;
  @ChoiceField(ACCESS_LEVELS, { description: 'Its access level.' }) role: AccessLevel;
}

export class ApiKeyDto extends IdDto {
  @ResponseField('Accounts sync') name: string;
  @ResponseField('bookkeeper', { enum: ACCESS_LEVELS }) role: AccessLevel;
  @ResponseField('fdk_3q2Hh0', { description: 'How the key starts.' }) prefix: string;
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField(1) createdBy: number;
  @ResponseField('Mia Tran') createdByName: string;
  @ResponseField(EXAMPLE_TIME, { nullable: true, description: 'Right to within a minute.' })
  lastUsedAt: Date | null;
}

export class NewApiKeyDto extends ApiKeyDto {
  @ResponseField('fdk_3q2Hh0p1…', {
    description: 'Given only now. Send it as `Authorization: Bearer`.',
  })
  key: string;
}
