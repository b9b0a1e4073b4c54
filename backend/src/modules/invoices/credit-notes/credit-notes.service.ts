import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { BrandService } from '../../../core/settings/brand/brand.service.js';
import { Clock } from '../../../platform/clock.js';
import { assertFresh, findRow } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FilesService, type NamedBytes } from '../../../platform/files/files.service.js';
import { FieldErrors, notFound } from '../../../platform/http/errors.js';
import { formatMoney } from '../../../shared/money.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import { PlacementReader } from '../../placements/placement-reader.js';
import { gstOfCredit } from '../balances.js';
import { renderCreditNote } from '../documents/credit-note-pdf.js';
import { assertSameRequest } from '../idempotency-key.js';
import { lockInvoice } from '../invoice-locks.js';
import { InvoiceMail } from '../invoice-mail.js';
import { IS_VOID } from '../invoice.dto.js';
import { Invoice, invoiceSubject } from '../invoice.entity.js';
import { Ledger, standingCredits } from '../ledger.js';
import { type CreditNoteDto, type IssueCreditNoteDto, toCreditNoteDto } from './credit-note.dto.js';
import { CreditNote } from './credit-note.entity.js';

async function findNote(tx: EntityManager, invoiceId: number, id: number): Promise<CreditNote> {
  const note = await tx.findOneBy(CreditNote, { id, invoiceId });
  if (!note) throw notFound('credit note');
  return note;
}

function assertCreditable(invoice: Invoice, amountCents: number) {
  if (invoice.voidedAt) throw new ConflictException(IS_VOID);
  const leftCents = invoice.totalCents - invoice.creditedCents;
  if (leftCents === 0) throw new ConflictException('This invoice is already fully credited.');
  if (amountCents > leftCents)
    throw new FieldErrors({ amountCents: `At most ${formatMoney(leftCents)} can be credited` });
}

@Injectable()
export class CreditNotesService {
  constructor(
    private readonly db: EntityManager,
    private readonly brand: BrandService,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly files: FilesService,
    private readonly ledger: Ledger,
    private readonly mail: InvoiceMail,
    private readonly placements: PlacementReader,
  ) {}

  async list(invoiceId: number): Promise<CreditNoteDto[]> {
    await findRow(this.db, Invoice, invoiceId, 'invoice');
    const notes = await this.db.find(CreditNote, { where: { invoiceId }, order: { id: 'ASC' } });
    return notes.map(toCreditNoteDto);
  }

  /** A void one is drawn again to say so, unless the original is asked for. */
  async file(invoiceId: number, id: number, isOriginal = false): Promise<NamedBytes> {
    const note = await findNote(this.db, invoiceId, id);
    if (!note.voidedAt || isOriginal) return this.files.get(note.fileId);
    const invoice = await findRow(this.db, Invoice, invoiceId, 'invoice');
    return renderCreditNote(note, invoice, await this.brand.forPrint(this.db));
  }

  issue(invoiceId: number, input: IssueCreditNoteDto, actor: Actor): Promise<CreditNoteDto> {
    const { amountCents, reason, idempotencyKey = null } = input;
    return inTransaction(this.db, async (tx) => {
      const invoice = await lockInvoice(tx, invoiceId);
      const all = await tx.findBy(CreditNote, { invoiceId });
      const known = idempotencyKey && all.find((one) => one.idempotencyKey === idempotencyKey);
      if (known) {
        assertSameRequest(
          known.amountCents === amountCents && known.reason === reason,
          known.number,
        );
        return toCreditNoteDto(known);
      }
      assertFresh(invoice, input.updatedAt);
      assertCreditable(invoice, amountCents);

      const printed = {
        createdAt: this.clock.now(),
        number: `${invoiceNumberOf(invoice)}-CN${all.length + 1}`,
        issuedOn: await this.placements.today(tx),
        amountCents,
        gstCents: gstOfCredit(amountCents, invoice, await standingCredits(tx, invoice)),
        reason,
        voidedAt: null,
      };
      const file = await renderCreditNote(printed, invoice, await this.brand.forPrint(tx));
      const fileId = await this.files.add(tx, file);
      const note = await tx.save(
        tx.create(CreditNote, { ...printed, invoiceId, fileId, idempotencyKey }),
      );
      await this.settle(tx, 'credit_note.issued', invoice, note, actor);
      await this.mail.sendCreditNote(tx, invoice, note, actor);
      return toCreditNoteDto(note);
    });
  }

  void(invoiceId: number, id: number, reason: string, actor: Actor): Promise<CreditNoteDto> {
    return inTransaction(this.db, async (tx) => {
      const invoice = await lockInvoice(tx, invoiceId);
      const note = await findNote(tx, invoiceId, id);
      if (!note.voidedAt) {
        const voiding = { voidedAt: this.clock.now(), voidReason: reason };
        await tx.update(CreditNote, id, voiding);
        Object.assign(note, voiding);
        await this.settle(tx, 'credit_note.voided', invoice, note, actor);
        await this.mail.cancelCreditNote(tx, invoice, note, actor);
      }
      return toCreditNoteDto(note);
    });
  }

  private settle(
    tx: EntityManager,
    type: 'credit_note.issued' | 'credit_note.voided',
    invoice: Invoice,
    creditNote: CreditNote,
    actor: Actor,
  ) {
    const subject = invoiceSubject(invoice);
    return this.ledger.settle(tx, invoice, actor, () =>
      this.events.publish(tx, { type, subject, actor, data: { invoice, creditNote } }),
    );
  }
}
