import { Injectable, NotFoundException } from '@nestjs/common';
import { EntityManager, In, Not } from 'typeorm';
import { SettingsService } from '../../core/settings/settings.service.js';
import { UNKNOWN_LINK } from '../../modules/candidates/checks/references/linked-row.js';
import { statusOf } from '../../modules/invoices/invoice.dto.js';
import { dueTextOf, Invoice } from '../../modules/invoices/invoice.entity.js';
import { standingPayments } from '../../modules/invoices/ledger.js';
import { isLostDispute } from '../../modules/stripe/checkouts/bookkeeper.js';
import { Checkout } from '../../modules/stripe/checkouts/checkout.entity.js';
import { isPayable } from '../../modules/stripe/checkouts/rules.js';
import { currentAccount } from '../../modules/stripe/connection/accounts.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { present } from '../../platform/http/dto.js';
import { payUrlOf } from '../../shared/invoices.js';
import { invoiceNumberOf } from '../../shared/text.js';
import { creditNotesOf } from './credit-notes.js';
import { type PayBankDto, PayEntryDto, PayPageDto } from './pay.dto.js';

@Injectable()
export class PayService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly settings: SettingsService,
  ) {}

  async find(token: string, db = this.db): Promise<Invoice> {
    const invoice = /^[\w-]+$/.test(token) && (await db.findOneBy(Invoice, { token }));
    if (!invoice) throw new NotFoundException(UNKNOWN_LINK);
    return invoice;
  }

  /** From one snapshot, so that the lines add up to the balance while a payment is arriving. */
  read(token: string): Promise<PayPageDto> {
    return inTransaction(this.db, (tx) => this.pageFor(tx, token), {
      isolation: 'REPEATABLE READ',
    });
  }

  private async pageFor(tx: EntityManager, token: string) {
    const invoice = await this.find(token, tx);
    const { seller, buyer, description, purchaseOrder = null } = invoice.document;
    const account = await currentAccount(tx);
    const isInvited = invoice.balanceCents > 0 && invoice.clearingCents === 0;
    const payments = await standingPayments(tx, invoice);
    return present(PayPageDto, {
      ...invoice,
      sellerName: seller.name,
      sellerAbn: seller.abn,
      buyerName: buyer.name,
      number: invoiceNumberOf(invoice),
      description,
      purchaseOrder,
      status: statusOf(invoice, this.clock.now()),
      due: dueTextOf(invoice),
      hasFailedDebit: isInvited && (await this.hasFailedDebit(tx, invoice)),
      payments: payments.map((payment) =>
        present(PayEntryDto, {
          ...payment,
          kind: isLostDispute(payment) ? 'chargeback' : payment.kind,
        }),
      ),
      creditNotes: (await creditNotesOf(tx, [invoice]))(invoice),
      replacement: await this.replacementOf(tx, invoice),
      bank: isInvited ? await this.bankFor(tx, invoice) : null,
      canPayOnline: account !== null && isPayable(invoice),
      isTest:
        account?.isLive === false &&
        (isInvited || (await this.wasPaidInto(tx, invoice, account.id))),
    });
  }

  private wasPaidInto(tx: EntityManager, { id }: Invoice, accountId: number) {
    return tx.existsBy(Checkout, { invoiceId: id, accountId, state: In(['clearing', 'paid']) });
  }

  private async hasFailedDebit(tx: EntityManager, { id }: Invoice) {
    const lastTry = await tx.findOne(Checkout, {
      where: { invoiceId: id, state: Not(In(['starting', 'open', 'expired'])) },
      order: { createdAt: 'DESC' },
    });
    return lastTry?.state === 'failed';
  }

  /** One that went to the wrong client must not lead them to the right one's. */
  private async replacementOf(tx: EntityManager, { id, clientCompanyId }: Invoice) {
    const next = await tx.findOneBy(Invoice, { replacesId: id, clientCompanyId });
    return next && { number: invoiceNumberOf(next), payUrl: payUrlOf(this.config.publicUrl, next) };
  }

  /** Today's, since the printed account may be closed, or a mistake. */
  private async bankFor(tx: EntityManager, { document }: Invoice): Promise<PayBankDto> {
    const { accountName, bsb, accountNumber } = await this.settings.get('bank', tx);
    const printed = document.bank;
    if (!accountName || !bsb || !accountNumber) return { ...printed, hasChanged: false };
    const hasChanged = bsb !== printed.bsb || accountNumber !== printed.accountNumber;
    return { accountName, bsb, accountNumber, hasChanged };
  }
}
