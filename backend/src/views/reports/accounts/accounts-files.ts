/** The two reports as rows of a spreadsheet. */
import { guarded } from '../../../platform/files/cells.js';
import { AGE_KEYS, AGES } from '../../../shared/ageing.js';
import { toDollars } from '../../../shared/money.js';
import type { AgedFiguresDto, AgedReceivablesDto, GstDto } from './accounts.dto.js';

const dollars = (cents: number) => toDollars(cents).toFixed(2);

export function agedRows({ clients, total }: AgedReceivablesDto): string[][] {
  const amounts = (figures: AgedFiguresDto) =>
    [...AGE_KEYS, 'owing' as const, 'owedBack' as const].map((key) =>
      dollars(figures[key].totalCents),
    );
  return [
    ['Client', ...Object.values(AGES), 'Total owing', 'Owed back'],
    ...clients.map((client) => [guarded(client.clientName), ...amounts(client)]),
    ['Total', ...amounts(total)],
  ];
}

export const gstRows = ({ quarters }: GstDto): string[][] => [
  [
    'Quarter',
    'From',
    'To',
    'Has ended',
    'Accruals: total sales (G1)',
    'Accruals: GST on sales (1A)',
    'Cash: total sales (G1)',
    'Cash: GST on sales (1A)',
  ],
  ...quarters.map(({ name, from, to, hasEnded, accruals, cash }) => [
    name,
    from,
    to,
    hasEnded ? 'Yes' : 'No',
    ...[accruals.salesCents, accruals.gstCents, cash.salesCents, cash.gstCents].map(dollars),
  ]),
];
