import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { assertFresh, findRow } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FieldErrors, notFound } from '../../../platform/http/errors.js';
import { addDays, formatCalendarDate } from '../../../shared/dates.js';
import { INVOICE_LIMITS, type PaymentKind } from '../../../shared/invoices.js';
import { formatMoney } from '../../../shared/money.js';
import { PlacementReader } from '../../placements/placement-reader.js';
import { assertSameRequest } from '../idempotency-key.js';
import { lockInvoice } from '../invoice-locks.js';
import { IS_VOID } from '../invoice.dto.js';
import { Invoice, invoiceSubject } from '../invoice.entity.js';
import { Ledger, standingPayments } from '../ledger.js';
import {
  type PaymentDto,
  type RecordPaymentDto,
  type ReversePaymentDto,
  toPaymentDto,
} from './payment.dto.js';
import { Payment } from './payment.entity.js';

export const NOTHING_TO_REFUND =
  'The client is owed nothing on this invoice. To give money back, issue a credit note first.';
export const FROM_STRIPE = 'This went through Stripe. Refund it there, and that is recorded here.';

/** An earlier date is taken for a slip in the year. */
const EARLIEST_DAYS = 300;

/** What staff may do with money. The ledger then records it. */
@Injectable()
export class PaymentsService {
  constructor(
    private readonly db: EntityManager,
    private readonly events: EventBus,
    private readonly ledger: Ledger,
    private readonly placements: PlacementReader,
  ) {}

  async list(invoiceId: number): Promise<PaymentDto[]> {
    await findRow(this.db, Invoice, invoiceId, 'invoice');
    const order = { paidOn: 'ASC', id: 'ASC' } as const;
    return (await this.db.find(Payment, { where: { invoiceId }, order })).map(toPaymentDto);
  }

  record(
    invoiceId: number,
    kind: PaymentKind,
    input: RecordPaymentDto,
    actor: Actor,
  ): Promise<PaymentDto> {
    const { amountCents, paidOn, method = 'bank_transfer', reference, sendReceipt = true } = input;
    const externalId = input.idempotencyKey && `${invoiceId}:${input.idempotencyKey}`;
    return inTransaction(this.db, async (tx) => {
      const invoice = await lockInvoice(tx, invoiceId);
      const known = externalId && (await tx.findOneBy(Payment, { source: 'staff', externalId }));
      if (known) {
        assertSameRequest(
          known.kind === kind && known.amountCents === amountCents && known.paidOn === paidOn,
          `a ${known.kind} of ${formatMoney(known.amountCents)}`,
        );
        return toPaymentDto(known);
      }
      assertFresh(invoice, input.updatedAt);
      await this.assertNotToCome(tx, paidOn);
      if (kind === 'refund') await this.assertRefundable(tx, invoice, input);
      else await this.assertPayable(tx, invoice, input);
      const entry = { kind, amountCents, paidOn, method, reference, externalId };
      return toPaymentDto(
        await this.ledger.record(tx, invoice, { ...entry, source: 'staff' }, actor, {
          sendReceipt,
        }),
      );
    });
  }

  reverse(
    invoiceId: number,
    id: number,
    { reason = null, tellClient = true }: ReversePaymentDto,
    actor: Actor,
  ): Promise<PaymentDto> {
    return inTransaction(this.db, async (tx) => {
      const invoice = await lockInvoice(tx, invoiceId);
      const payment = await tx.findOneBy(Payment, { id, invoiceId });
      if (!payment) throw notFound('payment');
      if (!payment.reversedAt) assertReversible(invoice, payment);
      const options = { correctsReceipt: tellClient };
      await this.ledger.reverse(tx, invoice, payment, reason, actor, options);
      return toPaymentDto(payment);
    });
  }

  /** What setting a locked invoice's `paidOn` means for its payments. It mails no receipt. */
  async setPaidOn(
    tx: EntityManager,
    invoice: Invoice,
    paidOn: string | null,
    actor: Actor,
  ): Promise<void> {
    if (invoice.voidedAt) throw new ConflictException(IS_VOID);
    if (!paidOn) return this.markUnpaid(tx, invoice, actor);
    await this.assertNotToCome(tx, paidOn);
    const firstIssuedOn = await firstIssueOf(tx, invoice);
    if (paidOn < firstIssuedOn) {
      throw new FieldErrors({
        paidOn: `It was not invoiced until ${formatCalendarDate(firstIssuedOn)}`,
      });
    }
    if (invoice.paidOn) return this.redate(tx, invoice, paidOn, actor);
    if (invoice.balanceCents <= 0) throw new ConflictException('This invoice is fully credited.');
    const entry = { kind: 'payment', method: 'other', source: 'staff' } as const;
    const payment = { ...entry, amountCents: invoice.balanceCents, paidOn };
    await this.ledger.record(tx, invoice, payment, actor, { sendReceipt: false, isNew: true });
    assertSettledOn(invoice, paidOn);
  }

  private async markUnpaid(tx: EntityManager, invoice: Invoice, actor: Actor) {
    const latestFirst = (await standingPayments(tx, invoice)).reverse();
    for (const payment of latestFirst) {
      if (!invoice.paidOn) return;
      if (payment.kind === 'refund') continue;
      assertReversible(invoice, payment);
      await this.ledger.reverse(tx, invoice, payment, 'Marked unpaid', actor);
    }
  }

  private async redate(tx: EntityManager, invoice: Invoice, paidOn: string, actor: Actor) {
    const payment = (await standingPayments(tx, invoice)).findLast(
      (one) => one.kind === 'payment' && one.paidOn === invoice.paidOn,
    );
    if (payment?.source !== 'staff')
      throw new ConflictException(
        'That date came from Stripe or Xero, and cannot be changed here.',
      );
    await tx.update(Payment, payment.id, { paidOn });
    payment.paidOn = paidOn;
    await this.ledger.settle(tx, invoice, actor, async () => {
      const subject = invoiceSubject(invoice);
      const data = { invoice, payment };
      await this.events.publish(tx, { type: 'payment.redated', subject, actor, data });
    });
    assertSettledOn(invoice, paidOn);
  }

  private async assertNotToCome(tx: EntityManager, paidOn: string) {
    if (paidOn > (await this.placements.today(tx)))
      throw new FieldErrors({ paidOn: 'That date is still to come' });
  }

  private async assertPayable(tx: EntityManager, invoice: Invoice, input: RecordPaymentDto) {
    if (invoice.voidedAt) throw new ConflictException(IS_VOID);
    const firstIssuedOn = await firstIssueOf(tx, invoice);
    if (input.paidOn < addDays(firstIssuedOn, -EARLIEST_DAYS)) {
      throw new FieldErrors({
        paidOn: `Check the year: it was not invoiced until ${formatCalendarDate(firstIssuedOn)}`,
      });
    }
    if (invoice.paidCents + input.amountCents > INVOICE_LIMITS.paidCents) {
      throw new FieldErrors({
        amountCents: `An invoice's payments can total at most ${formatMoney(INVOICE_LIMITS.paidCents)}`,
      });
    }
  }

  private async assertRefundable(tx: EntityManager, invoice: Invoice, input: RecordPaymentDto) {
    if (invoice.balanceCents >= 0) throw new ConflictException(NOTHING_TO_REFUND);
    if (input.amountCents > -invoice.balanceCents) {
      throw new FieldErrors({
        amountCents: `The client is owed only ${formatMoney(-invoice.balanceCents)}. To give back more, issue a credit note first.`,
      });
    }
    const [first] = await standingPayments(tx, invoice);
    if (first && input.paidOn < first.paidOn) {
      throw new FieldErrors({
        paidOn: `Nothing was paid until ${formatCalendarDate(first.paidOn)}`,
      });
    }
  }
}

function assertReversible(invoice: Invoice, { source, kind, amountCents }: Payment) {
  if (source === 'stripe') throw new ConflictException(FROM_STRIPE);
  if (kind === 'payment' && amountCents > invoice.paidCents)
    throw new ConflictException('Some of this has been refunded. Reverse the refund first.');
}

/** A date before another of its payments cannot be the day that it was settled. */
function assertSettledOn(invoice: Invoice, paidOn: string) {
  if (!invoice.paidOn || invoice.paidOn === paidOn) return;
  throw new FieldErrors({
    paidOn: `It has a payment on ${formatCalendarDate(invoice.paidOn)}, which settles it then`,
  });
}

/** A client may have paid an invoice that was then corrected. */
async function firstIssueOf(tx: EntityManager, invoice: Invoice): Promise<string> {
  if (invoice.replacesId === null) return invoice.issuedOn;
  return firstIssueOf(tx, await tx.findOneByOrFail(Invoice, { id: invoice.replacesId }));
}
