import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { HOUR, MINUTE } from '../../../shared/dates.js';
import { lockInvoice } from '../../invoices/invoice-locks.js';
import { invoiceSubject } from '../../invoices/invoice.entity.js';
import { Refused } from '../connection/failures.js';
import { InvoiceLink } from './link.entities.js';
import type { Pair } from './pair.js';

/** About an hour's worth. */
const ATTEMPTS_BEFORE_ALERT = 7;

/** Stores how an invoice's sync ended. */
@Injectable()
export class SyncOutcomes {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  succeeded({ link }: Pair): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await tx.update(InvoiceLink, link.id, { error: null, attempts: 0, isReported: false });
      await this.setDue(tx, link, null);
      if (!link.isReported) return;
      if (await tx.existsBy(InvoiceLink, { tenantId: link.tenantId, isReported: true })) return;
      await this.events.publish(tx, { type: 'xero.invoices_recovered', actor: SYSTEM });
    });
  }

  /** A refusal waits for staff, or for a change on either side. Anything else is tried again. */
  failed({ link, connection }: Pair, failure: Error): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const invoice = await lockInvoice(tx, link.invoiceId);
      const isRefusal = failure instanceof Refused;
      const attempts = isRefusal ? 0 : link.attempts + 1;
      // While Xero is away altogether, the connection's own alert covers every invoice.
      const isDue = isRefusal || (attempts >= ATTEMPTS_BEFORE_ALERT && !connection.isReported);
      await tx.update(InvoiceLink, link.id, {
        error: failure.message,
        attempts,
        refusals: link.refusals + Number(isRefusal),
        isReported: link.isReported || isDue,
      });
      const wait = Math.min(MINUTE * 2 ** link.attempts, HOUR);
      await this.setDue(tx, link, isRefusal ? null : this.clock.in(wait));
      if (!isDue || link.isReported) return;
      await this.events.publish(tx, {
        type: 'xero.invoice_failed',
        subject: invoiceSubject(invoice),
        actor: SYSTEM,
        data: { invoice, reason: failure.message },
      });
    });
  }

  /** One that has changed meanwhile stays due. */
  private async setDue(tx: EntityManager, { id, changes }: InvoiceLink, dueAt: Date | null) {
    await tx.update(InvoiceLink, { id, changes }, { dueAt });
  }
}
