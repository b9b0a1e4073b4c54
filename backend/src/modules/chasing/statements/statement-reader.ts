import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import type { EntityManager } from 'typeorm';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { calendarDate } from '../../../shared/dates.js';
import { payUrlOf } from '../../../shared/invoices.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import type { Client } from '../../clients/client.entity.js';
import { billingAddressesOf } from '../../invoices/invoice-mail.js';
import { Invoice } from '../../invoices/invoice.entity.js';
import { type AgedBalance, agedBalances } from '../aged-balances.js';
import { entriesOf } from '../entries.js';
import { linesOf } from './statement-lines.js';
import type { AgeingDto, StatementDto, StatementPeriodDto } from './statement.dto.js';

const totalOf = (rows: { cents: number }[]) => rows.reduce((total, row) => total + row.cents, 0);

function periodOf(query: StatementPeriodDto, today: string) {
  const to = query.to && query.to < today ? query.to : today;
  const yearBack = DateTime.fromISO(to).minus({ months: 11 }).toFormat('yyyy-MM-01');
  const { from = yearBack } = query;
  if (from > today) throw new FieldErrors({ from: 'That date is still to come' });
  if (from > to) throw new FieldErrors({ from: 'The period must start before it ends' });
  return { from, to };
}

function ageingOf(balances: AgedBalance[]): AgeingDto {
  const aged = (age: AgedBalance['age']) =>
    Math.abs(totalOf(balances.filter((one) => one.age === age)));
  return {
    notYetDueCents: aged('notYetDue'),
    days1To30Cents: aged('days1To30'),
    days31To60Cents: aged('days31To60'),
    days61To90Cents: aged('days61To90'),
    over90Cents: aged('over90'),
    owedBackCents: aged('owedBack'),
  };
}

@Injectable()
export class StatementReader {
  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly settings: SettingsService,
  ) {}

  /** It takes several queries, so the caller keeps the client's invoices from changing between them. */
  async read(tx: EntityManager, client: Client, query: StatementPeriodDto): Promise<StatementDto> {
    const now = this.clock.now();
    const { timeZone } = await this.settings.get('business', tx);
    const { from, to } = periodOf(query, calendarDate(now, timeZone));
    const invoices = await tx.find(Invoice, {
      where: { clientCompanyId: client.id },
      order: { dueAt: 'ASC', number: 'ASC' },
    });
    const ids = invoices.map(({ id }) => id);
    const entries = await entriesOf(tx, timeZone, 'SELECT unnest($2::integer[])', [ids]);
    const openingBalanceCents = totalOf(entries.filter(({ date }) => date < from));
    const within = entries.filter(({ date }) => date >= from && date <= to);
    return {
      clientCompanyId: client.id,
      clientName: client.legalName ?? client.companyName,
      billingAddresses: billingAddressesOf(client),
      from,
      to,
      openingBalanceCents,
      lines: await linesOf(tx, within, invoices, openingBalanceCents),
      closingBalanceCents: openingBalanceCents + totalOf(within),
      ageing: ageingOf(await agedBalances(tx, { on: to, now, timeZone }, client.id)),
      toPay: invoices
        .filter(({ balanceCents }) => balanceCents > 0)
        .map((invoice) => ({
          id: invoice.id,
          number: invoiceNumberOf(invoice),
          dueAt: invoice.dueAt,
          balanceCents: invoice.balanceCents,
          clearingCents: invoice.clearingCents,
          payUrl: payUrlOf(this.config.publicUrl, invoice),
        })),
    };
  }
}
