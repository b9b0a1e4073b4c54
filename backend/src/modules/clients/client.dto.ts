import { AbnField } from '../../core/settings/business.dto.js';
import { AssigneeField, OwnedDto, OwnedInput } from '../../core/staff/owned.dto.js';
import { BulkTagsDto, TagsField, TagsResponseField } from '../../core/tags/tag.dto.js';
import { present, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  EditOf,
  EmailField,
  EmailsField,
  NotesField,
  NumberField,
  TextField,
} from '../../platform/http/fields.js';
import { type SearchPassageDto, PassagesField } from '../../platform/listing/search/passage.dto.js';
import { LIMITS } from '../../shared/limits.js';
import { type Client, CLIENT_STATUSES, type ClientStatus } from './client.entity.js';

const PRICE = {
  min: 1,
  max: LIMITS.feeMaxCents,
  message: 'Please enter a valid price',
  description: 'In cents, GST inclusive: 350000 is $3,500. It pre-fills proposals.',
};

export class CreateClientDto extends OwnedInput {
  @TextField('Sunward Solar') companyName: string;
  @TextField('Jo Citizen') contactName: string;
  @EmailField('jo@example.com') email: string;
  @EmailsField('accounts@example.com', { nullable: true }) billingEmail?: string | null;
  @TextField('Sunward Holdings Pty Ltd', { nullable: true }) legalName?: string | null;
  @AbnField() abn?: string | null;
  @TextField('PO-4471', { nullable: true, description: 'Printed on each new invoice.' })
  purchaseOrder?: string | null;
  @TextField('0491 570 156', { nullable: true }) phone?: string | null;
  @TextField('Geelong, VIC', { nullable: true }) location?: string | null;
  @TextField('Solar', { nullable: true }) industry?: string | null;
  @ChoiceField(CLIENT_STATUSES, { optional: true }) status?: ClientStatus;
  @TextField('Solar Consultant', { nullable: true }) roleTitle?: string | null;
  @NumberField(3500_00, { ...PRICE, nullable: true }) customPrice?: number | null;
  @NotesField() notes?: string | null;
  @TagsField() tags?: string[];
}

export class BulkClientEditDto extends BulkTagsDto {
  @ChoiceField(CLIENT_STATUSES, { optional: true }) status?: ClientStatus;
  @AssigneeField() assignedTo?: number | null;
}

export class UpdateClientDto extends EditOf(CreateClientDto) {}

class RolePricing {
  @TextField('Solar Consultant') roleTitle: string;
  @NumberField(3500_00, PRICE) customPrice: number;
}

export class RolePricingDto extends EditOf(RolePricing) {}

export class ClientContactDto {
  @ResponseField('Sunward Solar') companyName: string;
  @ResponseField('Jo Citizen') contactName: string;
  @ResponseField('jo@example.com') email: string;
  @ResponseField('0491 570 156', { nullable: true }) phone: string | null;
  @ResponseField(true) active: boolean;
}

export class ClientDto extends OwnedDto {
  @PassagesField() passages?: SearchPassageDto[];
  @TagsResponseField() tags: string[];
  @ResponseField('Sunward Solar') companyName: string;
  @ResponseField('Jo Citizen') contactName: string;
  @ResponseField('jo@example.com') email: string;
  @ResponseField('accounts@example.com', { nullable: true }) billingEmail: string | null;
  @ResponseField('Sunward Holdings Pty Ltd', { nullable: true }) legalName: string | null;
  @ResponseField('51 824 753 556', { nullable: true }) abn: string | null;
  @ResponseField('PO-4471', { nullable: true }) purchaseOrder: string | null;
  @ResponseField('0491 570 156', { nullable: true }) phone: string | null;
  @ResponseField('Geelong, VIC', { nullable: true }) location: string | null;
  @ResponseField('Solar', { nullable: true }) industry: string | null;
  @ResponseField('active', { enum: CLIENT_STATUSES }) status: ClientStatus;
  @ResponseField(true, { description: 'Whether `status` is `active`.' }) active: boolean;
  @ResponseField('Solar Consultant', { nullable: true }) roleTitle: string | null;
  @ResponseField(3500_00, { nullable: true, description: PRICE.description }) customPrice:
    number | null;
  @ResponseField('Prefers calls before 10.', { nullable: true }) notes: string | null;
  @ResponseField('Prefers calls before 10.', { nullable: true }) lastNote: string | null;
  @ResponseField(7, { nullable: true }) convertedFromLeadId: number | null;
  @ResponseField(2) activeRoles: number;
}

const withDerived = (client: Client) => ({
  ...client,
  active: client.status === 'active',
  lastNote: client.notes,
});

export const toClientDto = (client: Client) => present(ClientDto, withDerived(client));

export const toClientContactDto = (client: Client) =>
  present(ClientContactDto, withDerived(client));
