import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { INVOICE_MAILS } from '../../core/mail/wording/invoice-mails.js';
import { findRow } from '../../platform/database/editing.js';
import { formatDateTime } from '../../shared/dates.js';
import { type Fact, labelled } from '../../shared/facts.js';
import { formatMoneyExact } from '../../shared/money.js';
import { invoiceNumberOf } from '../../shared/text.js';
import { Client } from '../clients/client.entity.js';
import { type Invoice, invoiceSubject } from './invoice.entity.js';

type Template = MailTemplate<{
  number: string;
  seller: string;
  description: string;
  facts: Fact[];
}>;

const TEMPLATES = {
  issued: { name: 'invoice', wording: () => INVOICE_MAILS.issued },
  overdue: { name: 'invoice-reminder', wording: () => INVOICE_MAILS.overdue },
  voided: { name: 'invoice-void', wording: () => INVOICE_MAILS.voided },
} satisfies Record<string, Template>;

/** Null for a client whose only contact has been erased. */
export const billingAddressOf = ({ billingEmail, email }: Client) =>
  billingEmail ?? (email || null);

@Injectable()
export class InvoiceMail {
  constructor(private readonly mail: MailService) {}

  /** To the client's billing address as it is now, which it returns. An address that refused the invoice is not reminded. */
  async send(tx: EntityManager, invoice: Invoice, kind: keyof typeof TEMPLATES, by: Actor) {
    const to = billingAddressOf(await findRow(tx, Client, invoice.clientCompanyId, 'client'));
    if (!to) return null;
    const { mail } = invoice;
    if (kind === 'overdue' && mail?.isRefused && mail.recipient === to) return null;
    const { seller, bank, description } = invoice.document;
    const number = invoiceNumberOf(invoice.number);
    const facts = labelled({
      Amount: `${formatMoneyExact(invoice.totalCents)} including GST`,
      Due: formatDateTime(invoice.dueAt, seller.timeZone),
      'Account name': bank.accountName,
      BSB: bank.bsb,
      'Account number': bank.accountNumber,
      Reference: number,
    });
    const attachmentId = kind === 'voided' ? undefined : invoice.fileId;
    const envelope = { to, by, attachmentId, about: invoiceSubject(invoice) };
    const template: Template = TEMPLATES[kind];
    await this.mail.queue(tx, template, envelope, {
      number,
      seller: seller.name,
      description,
      facts,
    });
    return to;
  }

  /** So that nobody is asked to pay by a message that was waiting for the mail server. */
  withdraw(tx: EntityManager, { fileId }: Invoice, ...kinds: (keyof typeof TEMPLATES)[]) {
    return this.mail.withdrawFile(
      tx,
      fileId,
      kinds.map((kind) => TEMPLATES[kind]),
    );
  }
}
