import { TAGS } from '../../core/tags/tags.js';
import { addressArrayOf, addressesIn } from '../../platform/email-address.js';
import { Client } from './client.entity.js';
import { In } from 'typeorm';
import {
  COMPANY,
  PERSON_HEADINGS,
  EMAIL,
  PHONE,
  LOCATION,
  ASSIGNED_TO,
  FOLLOW_UP_ON,
  NOTES,
  CREATED_AT,
  IMPORT_HELPERS,
} from '../../core/records/common-fields.js';
import { searched, field } from '../../core/records/field.js';
import { either } from '../../core/records/merging.js';
import { type Holding, ERASED } from '../../core/records/personal-data.js';
import { defineKind } from '../../core/records/record-definition.js';
import { CLIENT_STATUSES } from './client.entity.js';

/** An address alone is not enough, as an office's inbox passes from one person to the next. */
const IS_CONTACT = 'row.email = ANY(:emails) AND row.contact_name = ANY(:names)';
const BILLED = addressArrayOf('row.billing_email');
const IS_BILLED = `${BILLED} && CAST(:emails AS text[])`;
const billedExcept = (emails: string) =>
  `(SELECT string_agg(billed, ', ') FROM unnest(${BILLED}) billed WHERE billed <> ALL(${emails}))`;

const ADDED = { isExportedLast: true };

const clientsIn = ({ tx, ids }: Holding) => tx.findBy(Client, { id: In(ids) });

export const CLIENT_RECORD = defineKind({
  entity: Client,
  table: 'client_companies',
  noun: 'client',
  path: 'api/admin/client-companies',
  permission: 'clients.manage',
  subjectColumn: 'client_company_id',
  nameField: 'companyName',
  clientId: 'row.id',
  fields: [
    searched(COMPANY),
    searched(field('contactName', 'Contact name', 'text', `full name, ${PERSON_HEADINGS}`)),
    searched(EMAIL),
    searched(PHONE),
    field(
      'billingEmail',
      'Billing email',
      'email',
      'billing email address, accounts email, invoice email',
      { isSeveral: true },
    ),
    LOCATION,
    field('industry', 'Industry', 'text', 'sector'),
    field('status', 'Status', 'choice', '', { choices: CLIENT_STATUSES }),
    field('roleTitle', 'Role to fill', 'text', 'vacancy, hiring for'),
    field('customPrice', 'Price', 'cents', 'fee, agreed fee, flat fee', {
      column: 'custom_price_cents',
    }),
    ASSIGNED_TO,
    FOLLOW_UP_ON,
    searched(NOTES),
    CREATED_AT,
    searched(TAGS),
    searched(
      field(
        'legalName',
        'Legal name',
        'text',
        'legal entity, legal entity name, entity name, registered name',
        ADDED,
      ),
    ),
    searched(
      field('abn', 'ABN', 'abn', 'abn number, australian business number, tax number', ADDED),
    ),
    searched(
      field(
        'purchaseOrder',
        'Purchase order',
        'text',
        'purchase order number, po number, po no',
        ADDED,
      ),
    ),
  ],
  import: {
    helpers: IMPORT_HELPERS,
    defaults: ({ companyName, contactName }) => ({
      status: 'active',
      companyName: contactName,
      contactName: companyName,
    }),
  },
  merge: { rules: { followUpOwner: { follows: 'followUpOn' }, convertedFromLeadId: either } },
  personalData: {
    columns: { contact_name: 'name', legal_name: 'name' },
    // A client is a business, which stays. It loses only this person.
    own: {
      where: `row.email = ANY(:emails) OR ${IS_BILLED}`,
      staysWhere: 'true',
      summary: async (holding) => ({
        clients: (await clientsIn(holding)).map(({ companyName }) => companyName),
      }),
      async download(holding) {
        const { emails, names } = holding.person;
        const clientContacts = (await clientsIn(holding)).map(
          ({ companyName, contactName, email, phone, billingEmail, legalName, abn }) => ({
            companyName,
            ...(legalName && names.includes(legalName) && { legalName, abn }),
            ...(emails.includes(email) && {
              email,
              ...(names.includes(contactName) && { contactName, phone }),
            }),
            billingEmail:
              addressesIn(billingEmail)
                .filter((one) => emails.includes(one))
                .join(', ') || undefined,
          }),
        );
        return { clientContacts };
      },
    },
    clear: [
      { where: IS_CONTACT, set: { contact_name: ERASED, phone: null } },
      { where: 'row.email = ANY(:emails)', set: { email: '' } },
      { where: IS_BILLED, set: { billing_email: billedExcept } },
      // A sole trader's legal name is their own, and their ABN leads to it in a public register.
      {
        where: `(row.email = ANY(:emails) OR ${IS_BILLED}) AND coalesce(row.legal_name, row.company_name) = ANY(:names)`,
        set: { legal_name: null, abn: null },
      },
      {
        where: `(row.email = ANY(:emails) OR ${IS_BILLED}) AND row.company_name = ANY(:names)`,
        set: { company_name: ERASED },
      },
    ],
  },
});
