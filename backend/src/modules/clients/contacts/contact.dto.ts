import { EXAMPLE_TIME, ResponseField } from '../../../platform/http/dto.js';
import { EmailField, FlagField, TextField } from '../../../platform/http/fields.js';

export class ContactEmailDto {
  @EmailField('jo@example.com') email: string;
}

export class AddContactDto extends ContactEmailDto {
  @TextField('Jo Citizen') fullName: string;
}

export class ContactAccessDto extends ContactEmailDto {
  @FlagField({}) isWithdrawn: boolean;
}

export class PortalContactDto {
  @ResponseField(3) clientCompanyId: number;
  @ResponseField('Sunward Solar') companyName: string;
  @ResponseField('Jo Citizen') fullName: string;
  @ResponseField('jo@example.com') email: string;
  @ResponseField(false) isWithdrawn: boolean;
  @ResponseField(true, { description: 'False if withdrawn, or if the client is inactive.' })
  maySignIn: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) signedInAt: Date | null;
}

export class PortalLinkDto {
  @ResponseField('https://example.com/portal?token=kV3x', { description: 'Shown only this once.' })
  url: string;
  @ResponseField('queued', { enum: ['queued', 'held'] }) delivery: 'queued' | 'held';
}
