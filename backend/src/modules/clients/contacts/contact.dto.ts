import { EXAMPLE_TIME, Shown } from '../../../platform/http/dto.js';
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
  @Shown(3) clientCompanyId: number;
  @Shown('Sunward Solar') companyName: string;
  @Shown('Jo Citizen') fullName: string;
  @Shown('jo@example.com') email: string;
  @Shown(false) isWithdrawn: boolean;
  @Shown(true, { description: 'False if withdrawn, or if the client is inactive.' })
  maySignIn: boolean;
  @Shown(EXAMPLE_TIME, { nullable: true }) signedInAt: Date | null;
}

export class PortalLinkDto {
  @Shown('https://example.com/portal?token=kV3x', { description: 'Shown only this once.' })
  url: string;
  @Shown('queued', { enum: ['queued', 'held'] }) delivery: 'queued' | 'held';
}
