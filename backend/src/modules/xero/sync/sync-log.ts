import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { lockInvoice } from '../../invoices/invoice-locks.js';
import { invoiceSubject } from '../../invoices/invoice.entity.js';
import type { Pair } from './pair.js';

export type Step = 'sent' | 'found' | 'voided';

/** Puts what has gone across in an invoice's history. */
@Injectable()
export class SyncLog {
  constructor(
    private readonly db: EntityManager,
    private readonly events: EventBus,
  ) {}

  /** `number` is the invoice's or a credit note's. `store` runs in the same transaction. */
  note(pair: Pair, step: Step, number: string, store?: (tx: EntityManager) => Promise<unknown>) {
    return inTransaction(this.db, async (tx) => {
      const subject = invoiceSubject(await lockInvoice(tx, pair.invoice.id));
      await store?.(tx);
      const data = { step, number };
      await this.events.publish(tx, { type: 'xero.document_synced', subject, actor: SYSTEM, data });
    });
  }
}
