import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM, type Actor } from '../../core/access/actor.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { DEFAULT_BUSINESS } from '../../core/settings/business.defaults.js';
import { BrandService } from '../../core/settings/brand/brand.service.js';
import { dueAtOf } from '../../core/settings/due-at.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { saveChanges, stamps } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FilesService } from '../../platform/files/files.service.js';
import { calendarDate, formatCalendarDate } from '../../shared/dates.js';
import { payUrlOf } from '../../shared/invoices.js';
import { splitGst } from '../../shared/money.js';
import { formatAbn } from '../../shared/parties.js';
import { invoiceNumberOf } from '../../shared/text.js';
import type { Client } from '../clients/client.entity.js';
import { clientSubject } from '../clients/clients.service.js';
import { PlacementReader } from '../placements/placement-reader.js';
import type { Placement } from '../placements/placement.entity.js';
import { newToken, numberOf } from '../proposals/proposal-rules.js';
import { renderInvoice } from './documents/invoice-pdf.js';
import { billingAddressesOf, InvoiceMail } from './invoice-mail.js';
import { Invoice, type InvoiceDocument, invoiceSubject } from './invoice.entity.js';
import { NumberingService } from './numbering.service.js';

export const NO_CHARGE = 'There is no fee for a replacement, or for a hire who withdrew.';

type Payee = Pick<InvoiceDocument, 'seller' | 'bank'>;

interface Charge extends Partial<
  Pick<InvoiceDocument, 'reference' | 'guaranteeEndsOn' | 'purchaseOrder'>
> {
  client: Client;
  placement?: Placement;
  replaces: Invoice | null;
  totalCents: number;
  description: string;
  idempotencyKey?: string;
}

function buyerOf(client: Client): InvoiceDocument['buyer'] {
  const { companyName, legalName, abn } = client;
  return {
    name: legalName ?? companyName,
    ...(legalName && legalName !== companyName && { tradingAs: companyName }),
    abn: abn && formatAbn(abn),
    email: billingAddressesOf(client).join(', ') || null,
  };
}

/** An invoice's number, PDF, history and mail are written together or not at all. */
@Injectable()
export class IssuingService {
  constructor(
    private readonly db: EntityManager,
    private readonly brand: BrandService,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly files: FilesService,
    private readonly mail: InvoiceMail,
    private readonly numbering: NumberingService,
    private readonly placements: PlacementReader,
    private readonly settings: SettingsService,
  ) {}

  @OnEvent('placement.took_effect', 'placement.changed')
  issueForStartDate(
    tx: EntityManager,
    { data }: DomainEvent<'placement.took_effect' | 'placement.changed'>,
  ): Promise<void> {
    return this.issueIfDue(tx, data.placement);
  }

  /** For a locked placement, whose locks include the one on invoice numbers. */
  async issueIfDue(tx: EntityManager, placement: Placement): Promise<void> {
    if (!placement.awaitsInvoice || placement.startDate > (await this.placements.today(tx))) return;
    const payee = await this.payee(tx);
    if ('advice' in payee)
      await this.events.publish(tx, {
        type: 'invoice.held',
        subject: clientSubject(placement.jobRole.clientCompany),
        actor: SYSTEM,
        data: { placement, advice: payee.advice },
      });
    else await this.issueForPlacement(tx, placement, payee, SYSTEM);
  }

  /** Returns the id of the placement's invoice, which is a new one only if it has none that stands. */
  issueAnother(placementId: number, actor: Actor): Promise<number> {
    return inTransaction(this.db, async (tx) => {
      const placement = await this.placements.lock(tx, placementId);
      if (placement.invoice) return placement.invoice.id;
      if (placement.withdrawnAt ?? placement.replacesId) throw new ConflictException(NO_CHARGE);
      if (placement.startDate > (await this.placements.today(tx))) {
        throw new ConflictException(
          `Nothing is due until the hire starts on ${formatCalendarDate(placement.startDate)}.`,
        );
      }
      const payee = await this.payee(tx);
      if ('advice' in payee) throw new ConflictException(payee.advice);
      return this.issueForPlacement(tx, placement, payee, actor);
    });
  }

  /** The agency's side of an invoice, or what Settings still lack. */
  async payee(tx: EntityManager): Promise<Payee | { advice: string }> {
    const business = await this.settings.get('business', tx);
    const { tradingName: name, abn, timeZone } = business;
    const { accountName, bsb, accountNumber } = await this.settings.get('bank', tx);
    if (abn && accountName && bsb && accountNumber) {
      // The example details are left off, as an invoice cannot be corrected.
      const contact = (['address', 'phone', 'email'] as const).flatMap((field) =>
        business[field] === DEFAULT_BUSINESS[field] ? [] : business[field],
      );
      const seller = { name, abn: formatAbn(abn), contact, timeZone };
      return { seller, bank: { accountName, bsb, accountNumber } };
    }
    const missing = [!abn && 'ABN', !bsb && 'bank details'].filter(Boolean).join(' and ');
    return {
      advice: `Add your ${missing} in Settings, or ask an admin to. It can then be issued.`,
    };
  }

  private async issueForPlacement(
    tx: EntityManager,
    placement: Placement,
    payee: Payee,
    actor: Actor,
  ) {
    const { candidate, jobRole, feeCents, proposalId, guaranteeEndsOn } = placement;
    const hire = candidate ? `${candidate.fullName} as ${jobRole.title}` : jobRole.title;
    const isGuaranteed =
      !placement.isGuaranteeUsed && guaranteeEndsOn >= (await this.placements.today(tx));
    const charge = {
      client: jobRole.clientCompany,
      placement,
      replaces: await tx.findOne(Invoice, {
        where: { placementId: placement.id },
        order: { number: 'DESC' },
      }),
      totalCents: feeCents,
      description: `Placement fee: ${hire}, starting ${formatCalendarDate(placement.startDate)}`,
      reference: proposalId === null ? null : numberOf({ id: proposalId }),
      guaranteeEndsOn: isGuaranteed ? guaranteeEndsOn : null,
    };
    await saveChanges(tx, placement, { awaitsInvoice: false, feeWaivedAt: null }, this.clock.now());
    return this.issue(tx, charge, payee, actor);
  }

  /** The caller holds the lock on invoice numbers. Returns the invoice's id. */
  async issue(tx: EntityManager, charge: Charge, payee: Payee, actor: Actor): Promise<number> {
    const { client, placement, replaces, totalCents, idempotencyKey = null } = charge;
    const now = this.clock.now();
    const { prefix, nextNumber } = await this.numbering.read(tx);
    const token = newToken();
    const { paymentTime } = placement ?? (await this.settings.get('business', tx));
    const printed = {
      ...stamps(now),
      prefix,
      number: nextNumber,
      issuedOn: calendarDate(now, payee.seller.timeZone),
      dueAt: dueAtOf(now, paymentTime, payee.seller.timeZone),
      totalCents,
      gstCents: splitGst(totalCents).gstCents,
      document: {
        ...payee,
        buyer: buyerOf(client),
        description: charge.description,
        reference: charge.reference ?? null,
        guaranteeEndsOn: charge.guaranteeEndsOn ?? null,
        purchaseOrder: charge.purchaseOrder ?? client.purchaseOrder,
        paymentTime,
        replaces: replaces && invoiceNumberOf(replaces),
      },
    };
    const payUrl = payUrlOf(this.config.publicUrl, { token });
    const file = await renderInvoice(printed, await this.brand.forPrint(tx), { payUrl });
    const invoice = await tx.save(
      tx.create(Invoice, {
        ...printed,
        token,
        idempotencyKey,
        fileId: await this.files.add(tx, file),
        placementId: placement?.id ?? null,
        replacesId: replaces?.id ?? null,
        clientCompanyId: client.id,
        creditedCents: 0,
        paidCents: 0,
        balanceCents: totalCents,
      }),
    );
    const about = { subject: invoiceSubject(invoice), actor };
    await this.events.publish(tx, { ...about, type: 'invoice.issued', data: { invoice } });
    if (!(await this.mail.send(tx, invoice, 'issued', actor))) {
      const data = { invoice, placement };
      await this.events.publish(tx, { ...about, type: 'invoice.not_mailed', data });
    }
    return invoice.id;
  }
}
