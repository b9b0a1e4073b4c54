import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { isInOutbox } from '../../core/mail/delivery.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import {
  INVOICE_MAILS,
  type InvoiceMailValues,
  PAYMENT_MAILS,
} from '../../core/mail/wording/invoice-mails.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Config } from '../../platform/config/config.js';
import { findRow } from '../../platform/database/editing.js';
import { addressesIn, isSameAddress } from '../../platform/email-address.js';
import { formatDate } from '../../shared/dates.js';
import type { Fact } from '../../shared/facts.js';
import { payUrlOf } from '../../shared/invoices.js';
import { formatMoneyExact } from '../../shared/money.js';
import { invoiceNumberOf } from '../../shared/text.js';
import { Client } from '../clients/client.entity.js';
import type { CreditNote } from './credit-notes/credit-note.entity.js';
import { type Invoice, invoiceSubject } from './invoice.entity.js';
import { creditFacts, failedDebitFacts, invoiceFacts, paymentFacts } from './mail-facts.js';
import type { Payment } from './payments/payment.entity.js';

const MAILS = { ...INVOICE_MAILS, ...PAYMENT_MAILS };
type Kind = keyof typeof MAILS;

const templateOf = (kind: Kind): MailTemplate<InvoiceMailValues> => ({
  name: MAILS[kind].template,
  wording: () => MAILS[kind],
});

/** None for a client whose only contact has been erased. */
export const billingAddressesOf = ({ billingEmail, email }: Client): string[] =>
  addressesIn(billingEmail ?? email);

/** The addresses whose latest copy of an invoice was refused. */
const REFUSING = `
  SELECT recipient FROM (
    SELECT DISTINCT ON (recipient) recipient, fault FROM mail_messages mail
    WHERE client_company_id = $1 AND attachment_id = $2 AND template = 'invoice'
      AND (${isInOutbox('mail')} OR fault = 'message')
    ORDER BY recipient, id DESC) latest
  WHERE fault = 'message'`;

const HAS_LEFT = `SELECT DISTINCT recipient FROM mail_messages WHERE status IN ('sending', 'sent')`;

interface Message {
  kind: Kind;
  to: string[];
  facts: Fact[];
  amountCents?: number;
  creditNumber?: string;
  attachmentId?: number;
}

@Injectable()
export class InvoiceMail {
  constructor(
    private readonly config: Config,
    private readonly mail: MailService,
    private readonly settings: SettingsService,
  ) {}

  /** To each of the client's billing addresses as they are now, which it returns. */
  async send(tx: EntityManager, invoice: Invoice, kind: keyof typeof INVOICE_MAILS, by: Actor) {
    const isReminder = kind === 'overdue' || kind === 'dueSoon';
    const to = await (isReminder ? this.addressesToRemind(tx, invoice) : addressesFor(tx, invoice));
    const attachmentId = kind === 'voided' ? undefined : invoice.fileId;
    const facts = invoiceFacts(invoice, await this.settings.get('bank', tx));
    await this.queue(tx, invoice, { kind, to, attachmentId, facts }, by);
    return to.join(', ') || null;
  }

  /** One that refused the invoice is not reminded. */
  async addressesToRemind(tx: EntityManager, invoice: Invoice): Promise<string[]> {
    const refusing = await recipientsIn(tx, REFUSING, [invoice.clientCompanyId, invoice.fileId]);
    return (await addressesFor(tx, invoice)).filter(
      (address) => !refusing.some((recipient) => isSameAddress(address, recipient)),
    );
  }

  /** Brings a message that has yet to leave up to date. */
  async rewrite(tx: EntityManager, id: number, invoice: Invoice, kind: keyof typeof INVOICE_MAILS) {
    const facts = invoiceFacts(invoice, await this.settings.get('bank', tx));
    await this.mail.rewrite(tx, id, templateOf(kind), this.valuesOf(invoice, { facts }));
  }

  /** So that nobody is asked to pay by a message that was waiting for the mail server. */
  withdraw(tx: EntityManager, { fileId }: Invoice, ...kinds: (keyof typeof INVOICE_MAILS)[]) {
    return this.mail.withdrawFile(tx, fileId, kinds.map(templateOf));
  }

  /** Returns the messages' ids. */
  async sendReceipt(tx: EntityManager, invoice: Invoice, payment: Payment, by: Actor) {
    const { kind, amountCents } = payment;
    const to = await addressesFor(tx, invoice);
    const facts = paymentFacts(invoice, payment);
    return this.queue(tx, invoice, { kind, to, facts, amountCents }, by);
  }

  withdrawReceipt(tx: EntityManager, { receiptIds }: Payment): Promise<void> {
    return this.mail.withdrawMessages(tx, receiptIds);
  }

  /** Only to those whom the receipt went to. */
  async correctReceipt(tx: EntityManager, invoice: Invoice, payment: Payment, by: Actor) {
    const { amountCents, receiptIds } = payment;
    const to = await recipientsIn(tx, `${HAS_LEFT} AND id = ANY($1)`, [receiptIds]);
    const facts = paymentFacts(invoice, payment);
    await this.queue(tx, invoice, { kind: 'reversed', to, facts, amountCents }, by);
  }

  async sendFailedDebit(tx: EntityManager, invoice: Invoice, amountCents: number, by: Actor) {
    const to = await addressesFor(tx, invoice);
    const facts = failedDebitFacts(invoice, amountCents);
    await this.queue(tx, invoice, { kind: 'debitFailed', to, facts, amountCents }, by);
  }

  async sendCreditNote(tx: EntityManager, invoice: Invoice, note: CreditNote, by: Actor) {
    const to = await addressesFor(tx, invoice);
    const message = { ...aboutCredit(invoice, note), to, attachmentId: note.fileId };
    await this.queue(tx, invoice, { ...message, kind: 'credited' }, by);
  }

  /** The client may have seen it in their portal, so they are told even if its mail never left. */
  async cancelCreditNote(tx: EntityManager, invoice: Invoice, note: CreditNote, by: Actor) {
    await this.mail.withdrawFile(tx, note.fileId, [templateOf('credited')]);
    const to = await addressesFor(tx, invoice);
    await this.queue(tx, invoice, { ...aboutCredit(invoice, note), to, kind: 'creditVoided' }, by);
  }

  private valuesOf(invoice: Invoice, message: Omit<Message, 'kind' | 'to'>) {
    const { facts, creditNumber = '', amountCents = 0 } = message;
    const { seller, description, replaces = null } = invoice.document;
    return {
      number: invoiceNumberOf(invoice),
      seller: seller.name,
      // The wording adds its own full stop.
      description: description.replace(/\.$/, ''),
      replaces,
      facts,
      creditNumber,
      amount: formatMoneyExact(amountCents),
      balance: formatMoneyExact(Math.max(invoice.balanceCents, 0)),
      dueOn: formatDate(invoice.dueAt, seller.timeZone),
      isOwing: invoice.balanceCents > 0 && invoice.clearingCents === 0,
      payUrl: payUrlOf(this.config.publicUrl, invoice),
    };
  }

  private async queue(tx: EntityManager, invoice: Invoice, message: Message, by: Actor) {
    const { kind, attachmentId } = message;
    const values = this.valuesOf(invoice, message);
    const envelope = { by, attachmentId, about: invoiceSubject(invoice) };
    const ids = [];
    for (const to of message.to)
      ids.push(await this.mail.queueTracked(tx, templateOf(kind), { ...envelope, to }, values));
    return ids;
  }
}

const addressesFor = async (tx: EntityManager, { clientCompanyId }: Invoice) =>
  billingAddressesOf(await findRow(tx, Client, clientCompanyId, 'client'));

const recipientsIn = async (tx: EntityManager, sql: string, values: unknown[]) =>
  (await tx.query<{ recipient: string }[]>(sql, values)).map(({ recipient }) => recipient);

const aboutCredit = (invoice: Invoice, note: CreditNote) => ({
  facts: creditFacts(invoice, note),
  amountCents: note.amountCents,
  creditNumber: note.number,
});
