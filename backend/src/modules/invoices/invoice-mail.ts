import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { isInOutbox } from '../../core/mail/delivery.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { INVOICE_MAILS } from '../../core/mail/wording/invoice-mails.js';
import { findRow } from '../../platform/database/editing.js';
import { addressesIn, isSameAddress } from '../../platform/email-address.js';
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

@Injectable()
export class InvoiceMail {
  constructor(private readonly mail: MailService) {}

  /** To each of the client's billing addresses as they are now, which it returns. One that refused the invoice is not reminded. */
  async send(tx: EntityManager, invoice: Invoice, kind: keyof typeof TEMPLATES, by: Actor) {
    const client = await findRow(tx, Client, invoice.clientCompanyId, 'client');
    const refusing =
      kind === 'overdue'
        ? await tx.query<{ recipient: string }[]>(REFUSING, [client.id, invoice.fileId])
        : [];
    const addresses = billingAddressesOf(client).filter(
      (address) => !refusing.some(({ recipient }) => isSameAddress(address, recipient)),
    );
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
    const envelope = { by, attachmentId, about: invoiceSubject(invoice) };
    const template: Template = TEMPLATES[kind];
    const values = { number, seller: seller.name, description, facts };
    for (const to of addresses) await this.mail.queue(tx, template, { ...envelope, to }, values);
    return addresses.join(', ') || null;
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
