import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { OnEvent } from '../../core/events/event-bus.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type TaskType } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { invoiceNumberOf } from '../../shared/text.js';
import { Invoice, invoiceSubject } from '../invoices/invoice.entity.js';
import { Checkout } from './checkouts/checkout.entity.js';
import { StripeAccount } from './connection/account.entity.js';

/** Both are in the lane of other slow servers. */
export const CHECK_CHECKOUT = defineTask({
  name: 'stripe.check',
  label: 'Asking Stripe about payments',
  lane: 'mailboxes',
  async describe(id, db) {
    const { invoiceId } = await db.findOneByOrFail(Checkout, { id });
    const invoice = await db.findOneByOrFail(Invoice, { id: invoiceId });
    const text = `Asking Stripe about a payment of ${invoiceNumberOf(invoice)}`;
    return { text, about: invoiceSubject(invoice) };
  },
});

export const SWEEP_ACCOUNT = defineTask({
  name: 'stripe.sweep',
  label: 'Asking Stripe what is new',
  lane: 'mailboxes',
});

/** Has Stripe asked again soon. A prompt carries no news itself, so any number in any order are safe. */
@Injectable()
export class Prompts {
  constructor(
    private readonly clock: Clock,
    private readonly tasks: TaskQueue,
  ) {}

  /** Takes a condition on `row`, and returns how many checkouts met it. */
  async checkWhere(tx: EntityManager, condition: string, values: unknown[]): Promise<number> {
    const [rows] = await tx.query<[{ id: number }[]]>(
      `UPDATE stripe_checkouts SET version = version + 1, next_check_at = $${values.length + 1}
       WHERE id IN (SELECT id FROM stripe_checkouts row WHERE ${condition} ORDER BY id FOR UPDATE)
       RETURNING id`,
      [...values, this.clock.now()],
    );
    await this.runSoon(tx, CHECK_CHECKOUT, rows);
    return rows.length;
  }

  async sweep(tx: EntityManager, id: number): Promise<void> {
    await tx.update(StripeAccount, id, { nextSweepAt: this.clock.now() });
    await this.runSoon(tx, SWEEP_ACCOUNT, [{ id }]);
  }

  /** Checking an open session expires it, if it no longer asks for what is owed. */
  @OnEvent(
    'payment.recorded',
    'payment.reversed',
    'credit_note.issued',
    'credit_note.voided',
    'invoice.voided',
    'stripe.debit_started',
  )
  async checkOpenSessions(tx: EntityManager, event: { data: { invoice: Invoice } }): Promise<void> {
    const { id } = event.data.invoice;
    await this.checkWhere(tx, `row.invoice_id = $1 AND row.state = 'open'`, [id]);
  }

  private async runSoon(tx: EntityManager, type: TaskType, rows: { id: number }[]) {
    await this.tasks.add(tx, type, rows);
    const ids = rows.map(({ id }) => id);
    await this.tasks.bringForward(tx, type, ids);
  }
}
