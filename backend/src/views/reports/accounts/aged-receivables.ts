import type { AgedBalance } from '../../../modules/chasing/aged-balances.js';
import { groupBy, recordsWith, sum } from '../records.js';
import type { AgedClientDto, AgedFiguresDto, OwedDto } from './accounts.dto.js';

function figuresOf(balances: AgedBalance[]): AgedFiguresDto {
  const total = (some: AgedBalance[]): OwedDto => ({
    ...recordsWith(
      'invoices',
      some.map(({ invoiceId }) => invoiceId),
    ),
    totalCents: sum(some, ({ cents }) => Math.abs(cents)),
  });
  const aged = (age: AgedBalance['age']) => total(balances.filter((one) => one.age === age));
  return {
    notYetDue: aged('notYetDue'),
    days1To30: aged('days1To30'),
    days31To60: aged('days31To60'),
    days61To90: aged('days61To90'),
    over90: aged('over90'),
    owing: total(balances.filter(({ cents }) => cents > 0)),
    owedBack: aged('owedBack'),
  };
}

export function agedReceivables(balances: AgedBalance[]) {
  const clients = groupBy(balances, (one) => one.clientCompanyId).map((own): AgedClientDto => ({
    clientCompanyId: own[0].clientCompanyId,
    clientName: own[0].clientName,
    ...figuresOf(own),
  }));
  clients.sort(
    (a, b) => b.owing.totalCents - a.owing.totalCents || a.clientName.localeCompare(b.clientName),
  );
  return { clients, total: figuresOf(balances) };
}
