import type { EntityManager } from 'typeorm';
import { invoiceOwnerIn } from '../../core/staff/owners.js';
import {
  byChoice,
  byFlag,
  byInteger,
  byText,
  type Filter,
  type ListSpec,
  narrowedBy,
  onOrAfter,
  onOrBefore,
} from '../../platform/listing/list-spec.js';
import { isCalendarDate } from '../../shared/dates.js';
import { INVOICE_STATUSES } from '../../shared/invoices.js';
import { firstLeadOf } from '../leads/funnel.js';
import { LEAD_SOURCES } from '../leads/lead.entity.js';
import { lastTouchBefore } from '../leads/touches.js';
import { INVOICE_STATUS_NOW } from './invoice.dto.js';
import { Invoice } from './invoice.entity.js';

export const INVOICE_NUMBER = `row.prefix || lpad(row.number::text, greatest(length(row.number::text), 4), '0')`;

const credited = (column: string) => `(${firstLeadOf('row.client_company_id', column)})`;
const last = (column: string) => `(${lastTouchBefore('row', `touch.${column}`)})`;

/** The last invoice of a hire whose fee is still owed, and for whom no other is on its way. */
const AWAITS_REISSUE = `row.voided_at IS NOT NULL
  AND NOT EXISTS (SELECT FROM invoices later WHERE later.placement_id = row.placement_id AND later.number > row.number)
  AND EXISTS (SELECT FROM placements hire WHERE hire.id = row.placement_id
    AND NOT hire.awaits_invoice AND hire.withdrawn_at IS NULL AND hire.fee_waived_at IS NULL)`;

/** Those with a payment or refund between two days. One value holds both, as one payment must meet both. */
const PAYMENTS_IN: Filter = {
  sql: 'row.id',
  expects: 'two dates such as 2027-03-01/2027-03-31',
  accepts: (value) =>
    typeof value === 'string' && value.length === 21 && value.split('/').every(isCalendarDate),
  condition: (values) => `row.id IN (
    SELECT invoice_id FROM payments money, unnest(CAST(${values} AS text[])) days WHERE reversed_at IS NULL
      AND money.paid_on BETWEEN CAST(left(days, 10) AS date) AND CAST(right(days, 10) AS date))`,
};

export const INVOICE_LIST: ListSpec = {
  name: 'invoices',
  sort: [
    'number',
    'issuedOn',
    'dueAt',
    'totalCents',
    'balanceCents',
    ['status', INVOICE_STATUS_NOW],
  ],
  filters: {
    status: narrowedBy(
      byChoice(INVOICE_STATUS_NOW, INVOICE_STATUSES),
      (wanted) => `${wanted} && '{paid,credited,void}' OR row.balance_cents > 0`,
    ),
    number: byInteger('row.number'),
    clientCompanyId: byInteger('row.client_company_id'),
    placementId: byInteger('row.placement_id'),
    assignedTo: byInteger(invoiceOwnerIn('row')),
    isOwing: byFlag('row.balance_cents > 0'),
    needsRefund: byFlag('row.balance_cents < 0'),
    awaitsReissue: byFlag(AWAITS_REISSUE),
    issuedFrom: onOrAfter('row.issued_on'),
    issuedTo: onOrBefore('row.issued_on'),
    paidFrom: onOrAfter('row.paid_on'),
    paidTo: onOrBefore('row.paid_on'),
    paymentsIn: PAYMENTS_IN,
    source: byChoice(`coalesce(${credited('source')}, 'none')`, [...LEAD_SOURCES, 'none']),
    leadSource: byText(credited('lead_source')),
    lastSource: byChoice(`coalesce(${last('source')}, 'none')`, [...LEAD_SOURCES, 'none']),
    lastLeadSource: byText(last('lead_source')),
  },
  search: {
    text: [
      INVOICE_NUMBER,
      `(row.document #>> '{buyer,name}')`,
      `(row.document #>> '{buyer,tradingAs}')`,
      `(row.document ->> 'description')`,
      `(row.document ->> 'purchaseOrder')`,
    ],
  },
};

export const invoicesAt = (tx: EntityManager, now: Date) =>
  tx.createQueryBuilder(Invoice, 'row').setParameter('now', now);
