import { partOf } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';

const generated = (...columns: string[]) =>
  Object.fromEntries(columns.map((column) => [column, 'generated' as const]));

export const XERO_RECORDS: RecordDefinition[] = [
  {
    table: 'xero_connection',
    noun: 'connection to Xero',
    personalData: {
      columns: {
        ...generated('client_id', 'client_secret', 'refresh_token', 'access_token', 'tenant_id'),
        ...generated('organisations', 'accounts', 'placement_account', 'one_off_account'),
        last_error: 'text',
      },
    },
  },
  {
    table: 'xero_invoices',
    noun: 'invoice’s link to Xero',
    personalData: {
      columns: {
        ...generated('tenant_id', 'xero_id', 'contact_id', 'xero_status', 'fingerprint'),
        error: 'text',
        differences: 'text',
      },
      partOf: partOf({ invoice: 'row.invoice_id' }),
    },
  },
  {
    table: 'xero_credit_notes',
    noun: 'credit note’s link to Xero',
    personalData: { columns: generated('xero_id') },
  },
  {
    table: 'xero_payments',
    noun: 'payment’s link to Xero',
    personalData: { columns: generated('xero_id') },
  },
  { table: 'xero_exports', noun: 'export for Xero', personalData: { columns: {} } },
];
