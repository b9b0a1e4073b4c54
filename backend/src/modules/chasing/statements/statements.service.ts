import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, In, MoreThan } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { MailMessage } from '../../../core/mail/mail-message.entity.js';
import { MailService } from '../../../core/mail/mail.service.js';
import { STATEMENT_MAIL } from '../../../core/mail/wording/statement-mail.js';
import { BrandService } from '../../../core/settings/brand/brand.service.js';
import { Clock } from '../../../platform/clock.js';
import { findRow } from '../../../platform/database/editing.js';
import { lockIds } from '../../../platform/database/locks.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FilesService, type NamedBytes } from '../../../platform/files/files.service.js';
import { StoredFile } from '../../../platform/files/stored-file.entity.js';
import { sha256 } from '../../../platform/hashing.js';
import type { SuccessDto } from '../../../platform/http/dto.js';
import { calendarDate, formatDate, MINUTE } from '../../../shared/dates.js';
import { labelled } from '../../../shared/facts.js';
import { formatMoneyExact } from '../../../shared/money.js';
import { formatAbn } from '../../../shared/parties.js';
import { Client } from '../../clients/client.entity.js';
import { clientSubject } from '../../clients/clients.service.js';
import { Invoice } from '../../invoices/invoice.entity.js';
import { IssuingService } from '../../invoices/issuing.service.js';
import { balanceText, periodText, renderStatement } from './statement-pdf.js';
import { StatementReader } from './statement-reader.js';
import type { StatementDto, StatementPeriodDto } from './statement.dto.js';

export const NO_LETTERHEAD =
  'A statement shows your ABN and bank details. Add them in Settings, or ask an admin to.';
export const NO_ADDRESS = 'Give the client a billing email first.';

const TEMPLATE = { name: STATEMENT_MAIL.template, wording: () => STATEMENT_MAIL };
const SNAPSHOT = { isolation: 'REPEATABLE READ' } as const;
const MOST_LINKS = 10;
/** The very same statement is not sent to an address twice in this time. */
const REPEAT = 10 * MINUTE;

@Injectable()
export class StatementsService {
  constructor(
    private readonly db: EntityManager,
    private readonly brand: BrandService,
    private readonly clock: Clock,
    private readonly files: FilesService,
    private readonly issuing: IssuingService,
    private readonly mail: MailService,
    private readonly reader: StatementReader,
  ) {}

  read(id: number, period: StatementPeriodDto): Promise<StatementDto> {
    const work = async (tx: EntityManager) =>
      this.reader.read(tx, await findRow(tx, Client, id, 'client'), period);
    return inTransaction(this.db, work, SNAPSHOT);
  }

  file(id: number, period: StatementPeriodDto): Promise<NamedBytes> {
    const work = async (tx: EntityManager) =>
      (await this.print(tx, await findRow(tx, Client, id, 'client'), period)).file;
    return inTransaction(this.db, work, SNAPSHOT);
  }

  send(id: number, period: StatementPeriodDto, by: Actor): Promise<SuccessDto> {
    return inTransaction(this.db, async (tx) => {
      // Whoever changes one of its invoices holds a share of this lock.
      await lockIds(tx, 'client_companies', [id], 'UPDATE');
      const client = await findRow(tx, Client, id, 'client');
      if (!(await tx.existsBy(Invoice, { clientCompanyId: id })))
        throw new ConflictException('This client has never been invoiced.');
      const { statement, file, timeZone } = await this.print(tx, client, period);
      const { billingAddresses } = statement;
      if (billingAddresses.length === 0) throw new ConflictException(NO_ADDRESS);

      const where = { sha256: sha256(file.bytes) };
      const stored = await tx.findOne(StoredFile, { select: { id: true }, where });
      const attachmentId = stored?.id ?? (await this.files.add(tx, file));
      const had = await this.justSentTo(tx, id, attachmentId);
      const addresses = billingAddresses.filter((to) => !had.includes(to));
      const about = clientSubject(client);
      const values = mailValuesOf(statement, timeZone);
      for (const to of addresses) {
        const envelope = { to, about, by, attachmentId };
        await this.mail.withdrawUnsent(tx, TEMPLATE, envelope);
        await this.mail.queue(
          tx,
          TEMPLATE,
          { ...envelope, permissions: ['invoices.manage'] },
          values,
        );
      }
      return { success: true, message: await this.outcome(tx, addresses) };
    });
  }

  private async print(tx: EntityManager, client: Client, period: StatementPeriodDto) {
    const statement = await this.reader.read(tx, client, period);
    const payee = await this.issuing.payee(tx);
    if ('advice' in payee) throw new ConflictException(NO_LETTERHEAD);
    const { timeZone } = payee.seller;
    // No contact is named, as a stored copy could not be erased.
    const buyer = {
      name: statement.clientName,
      abn: client.abn && formatAbn(client.abn),
      email: null,
    };
    const letterhead = { ...payee, buyer, today: calendarDate(this.clock.now(), timeZone) };
    const file = await renderStatement(statement, letterhead, await this.brand.forPrint(tx));
    return { statement, file, timeZone };
  }

  private async justSentTo(tx: EntityManager, clientCompanyId: number, attachmentId: number) {
    const messages = await tx.find(MailMessage, {
      select: { recipient: true },
      where: {
        clientCompanyId,
        attachmentId,
        createdAt: MoreThan(this.clock.in(-REPEAT)),
        status: In(['held', 'queued', 'sending', 'sent']),
      },
    });
    return messages.map(({ recipient }) => recipient);
  }

  private async outcome(tx: EntityManager, addresses: string[]) {
    if ((await this.mail.delivery(tx)) === 'held')
      return 'No mail server is set, so it is held in the Outbox.';
    return addresses.length > 0
      ? `Sending to ${addresses.join(', ')}`
      : 'The same statement was emailed a few minutes ago, so it has not been sent again.';
  }
}

function mailValuesOf(statement: StatementDto, timeZone: string): typeof STATEMENT_MAIL.sample {
  const { toPay, closingBalanceCents } = statement;
  return {
    facts: labelled({
      Period: periodText(statement),
      'Closing balance': balanceText(closingBalanceCents),
    }),
    toPay: toPay
      .slice(0, MOST_LINKS)
      .map(({ number, balanceCents, dueAt, clearingCents, payUrl }) => ({
        number,
        payUrl,
        about: `${formatMoneyExact(balanceCents)}, due ${formatDate(dueAt, timeZone)}${clearingCents ? '. Your bank debit is on its way.' : ''}`,
      })),
    more: Math.max(toPay.length - MOST_LINKS, 0),
  };
}
