import { In } from 'typeorm';
import * as column from '../../core/records/export-columns.js';
import { type Holding, partOf } from '../../core/records/personal-data.js';
import type { ExportedRecord, RecordDefinition } from '../../core/records/record-definition.js';
import { addressArrayOf } from '../../platform/email-address.js';
import { invoiceNumberOf } from '../../shared/text.js';
import { INVOICE_STATUS_NOW } from './invoice.dto.js';
import { Invoice } from './invoice.entity.js';
import { INVOICE_NUMBER } from './invoices.list.js';

const invoicesIn = ({ tx, ids }: Holding) =>
  tx.find(Invoice, { where: { id: In(ids) }, order: { number: 'ASC' } });

export const INVOICE_RECORD: ExportedRecord = {
  table: 'invoices',
  noun: 'invoice',
  page: { type: 'invoice', title: INVOICE_NUMBER, clientId: 'row.client_company_id' },
  export: {
    name: 'invoices',
    columns: [
      column.text('Number', INVOICE_NUMBER),
      column.text('Client', `row.document #>> '{buyer,name}'`),
      column.text('Description', `row.document ->> 'description'`),
      column.words('Status', INVOICE_STATUS_NOW),
      column.date('Issued', 'row.issued_on'),
      column.time('Due', 'row.due_at'),
      column.date('Paid', 'row.paid_on'),
      column.money('Before GST', 'row.total_cents - row.gst_cents'),
      column.money('GST', 'row.gst_cents'),
      column.money('Total', 'row.total_cents'),
      column.text('Reason voided', 'row.void_reason'),
      column.money('Credited', 'row.credited_cents'),
      column.money('Received', 'row.paid_cents'),
      column.money('Balance', 'row.balance_cents'),
      column.text('Purchase order', `row.document ->> 'purchaseOrder'`),
    ],
  },
  personalData: {
    columns: {
      document: 'kept',
      prefix: 'generated',
      token: 'generated',
      idempotency_key: 'generated',
      void_reason: 'text',
    },

    partOf: partOf({ invoice: 'row.id' }),
    own: {
      where: `${addressArrayOf(`row.document #>> '{buyer,email}'`)} && CAST(:emails AS text[])
        OR row.placement_id = ANY(ARRAY(SELECT id FROM placements WHERE candidate_id = ANY(:candidateIds)))`,
      staysWhere: 'true',
      summary: async (holding) => ({
        invoices: (await invoicesIn(holding)).map(invoiceNumberOf),
      }),
      download: async (holding) => ({
        invoices: (await invoicesIn(holding)).map((invoice) => ({
          number: invoiceNumberOf(invoice),
          issuedOn: invoice.issuedOn,
          clientName: invoice.document.buyer.name,
          description: invoice.document.description,
        })),
      }),
    },
  },
};

export const LEDGER_RECORDS: RecordDefinition[] = [
  {
    table: 'payments',
    noun: 'payment',
    personalData: {
      columns: {
        kind: 'generated',
        method: 'generated',
        source: 'generated',
        external_id: 'generated',
        receipt_ids: 'generated',
        reference: 'text',
        reversal_reason: 'text',
      },
      partOf: partOf({ invoice: 'row.invoice_id' }),
    },
  },
  {
    table: 'credit_notes',
    noun: 'credit note',
    personalData: {
      columns: {
        number: 'generated',
        idempotency_key: 'generated',
        reason: 'kept',
        void_reason: 'text',
      },
      partOf: partOf({ invoice: 'row.invoice_id' }),
    },
  },
];
