import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { findRow } from '../../platform/database/editing.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { invoiceNumberOf } from '../../shared/text.js';
import { Client } from '../clients/client.entity.js';
import { assertSameRequest } from './idempotency-key.js';
import type { IssueInvoiceDto } from './invoice.dto.js';
import { Invoice } from './invoice.entity.js';
import { IssuingService } from './issuing.service.js';

async function findReplaceable(tx: EntityManager, id: number): Promise<Invoice> {
  const invoice = await findRow(tx, Invoice, id, 'invoice');
  const { placementId, voidedAt, replacedBy } = invoice;
  const number = invoiceNumberOf(invoice);
  if (placementId !== null)
    throw new ConflictException(`${number} is for a placement. Issue another from there.`);
  if (!voidedAt) throw new ConflictException(`Void ${number} first.`);
  if (replacedBy)
    throw new ConflictException(`${number} is already replaced by ${invoiceNumberOf(replacedBy)}.`);
  return invoice;
}

/** Invoices that are for no placement. */
@Injectable()
export class OneOffsService {
  constructor(
    private readonly db: EntityManager,
    private readonly issuing: IssuingService,
  ) {}

  /** Returns the invoice's id. */
  issue(input: Omit<IssueInvoiceDto, 'placementId'>, actor: Actor): Promise<number> {
    const { clientCompanyId, description, amountCents, replacesId, idempotencyKey } = input;
    if (!clientCompanyId || !description || !amountCents) {
      throw new FieldErrors({
        ...(!clientCompanyId && { clientCompanyId: 'Choose a client, or else a placement' }),
        ...(!description && { description: 'Say what the invoice is for' }),
        ...(!amountCents && { amountCents: 'Enter the amount' }),
      });
    }
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'invoiceNumbers');
      const known = idempotencyKey && (await tx.findOneBy(Invoice, { idempotencyKey }));
      if (known) {
        assertSameRequest(
          known.clientCompanyId === clientCompanyId &&
            known.totalCents === amountCents &&
            known.document.description === description,
          invoiceNumberOf(known),
        );
        return known.id;
      }
      const lock = { mode: 'for_key_share' } as const;
      const client = await findRow(tx, Client, clientCompanyId, 'client', { lock });
      const replaces = replacesId ? await findReplaceable(tx, replacesId) : null;
      const payee = await this.issuing.payee(tx);
      if ('advice' in payee) throw new ConflictException(payee.advice);
      const { purchaseOrder } = input;
      const charge = { client, replaces, description, purchaseOrder, idempotencyKey };
      return this.issuing.issue(tx, { ...charge, totalCents: amountCents }, payee, actor);
    });
  }
}
