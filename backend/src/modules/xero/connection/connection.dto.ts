import { EXAMPLE_TIME, ResponseField } from '../../../platform/http/dto.js';
import { DateField, Satisfies, TextField } from '../../../platform/http/fields.js';

const TENANT_ID = '6e91a9e7-f5b2-45db-afe7-60bca7dc7075';
const CLIENT_ID = '0A1B2C3D4E5F60718293A4B5C6D7E8F9';
const MAY_BE_NULL = { nullable: true };

export class ConnectXeroDto {
  @Satisfies((id: string) => /^[\w-]+$/.test(id), 'must be letters and digits, as Xero shows it')
  @TextField(CLIENT_ID)
  clientId: string;

  @TextField('the app’s secret', {
    nullable: true,
    description: 'May be left out to connect again with the same app.',
  })
  clientSecret?: string | null;
}

export class XeroConsentDto {
  @ResponseField('https://login.xero.com/identity/connect/authorize?response_type=code', {
    description: 'Open it in the browser that has this session.',
  })
  url: string;
}

export class ChooseXeroOrganisationDto {
  @TextField(TENANT_ID) tenantId: string;
}

export class XeroOptionsDto {
  @TextField('200', { max: 10, description: 'An income account’s code.' }) placementAccount: string;
  @TextField('260', { max: 10 }) oneOffAccount: string;
  @DateField({ description: 'Invoices issued before this are not sent.' }) sendsFrom: string;

  @TextField(TENANT_ID, {
    optional: true,
    description: 'If another organisation has been chosen since, the response is 409.',
  })
  tenantId?: string;
}

export class XeroOrganisationDto {
  @ResponseField(TENANT_ID) tenantId: string;
  @ResponseField('Firstday Hiring Pty Ltd') name: string;
}

export class XeroAccountDto {
  @ResponseField('200') code: string;
  @ResponseField('Sales') name: string;
}

const STATES = ['disconnected', 'needs_organisation', 'needs_accounts', 'connected'] as const;

export class XeroConnectionDto {
  @ResponseField('connected', { enum: STATES }) state: (typeof STATES)[number];

  @ResponseField('https://hiring.example.com/api/admin/xero/callback', {
    description: 'To be registered with the app at Xero.',
  })
  redirectUri: string;

  @ResponseField(CLIENT_ID, MAY_BE_NULL) clientId: string | null;
  @ResponseField([XeroOrganisationDto]) organisations: XeroOrganisationDto[];
  @ResponseField(TENANT_ID, MAY_BE_NULL) tenantId: string | null;
  @ResponseField([XeroAccountDto]) accounts: XeroAccountDto[];
  @ResponseField('200', MAY_BE_NULL) placementAccount: string | null;
  @ResponseField('260', MAY_BE_NULL) oneOffAccount: string | null;
  @ResponseField('2027-03-01', { nullable: true, format: 'date' }) sendsFrom: string | null;

  @ResponseField(EXAMPLE_TIME, MAY_BE_NULL) lastSuccessAt: Date | null;
  @ResponseField(EXAMPLE_TIME, MAY_BE_NULL) lastFailureAt: Date | null;
  @ResponseField('Xero answered with error 503.', MAY_BE_NULL) lastError: string | null;
  @ResponseField(false, { description: 'Nothing has worked since the last failure.' })
  isFailing: boolean;

  @ResponseField(EXAMPLE_TIME, { nullable: true, description: 'While Xero’s rate limit holds.' })
  limitedUntil: Date | null;

  @ResponseField('Access was not allowed in Xero.', {
    nullable: true,
    description: 'Why this session’s last attempt to connect failed.',
  })
  consentError: string | null;
}
