import type { StatementDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatMoneyExact } from '@firstday/backend/money';
import { Box, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { SecondaryText } from '../../ui/SecondaryText';
import { useIsNarrow } from '../../ui/useIsNarrow';

const FIGURE = { align: 'right', sx: { whiteSpace: 'nowrap' } } as const;

/** On a phone the date and the running balance go under their neighbours. */
export function StatementLines({ statement }: { statement: StatementDto }) {
  const isNarrow = useIsNarrow();
  const { from, to, lines, openingBalanceCents, closingBalanceCents } = statement;
  const end = (date: string, title: string, balanceCents: number) => ({
    date,
    title,
    balanceCents,
    amountCents: null,
  });
  const rows = [
    end(from, 'Opening balance', openingBalanceCents),
    ...lines,
    end(to, 'Closing balance', closingBalanceCents),
  ];
  return (
    <Table
      size="small"
      aria-label="Statement"
      sx={{ fontVariantNumeric: 'tabular-nums', 'td, th': { px: 1 } }}
    >
      <TableHead>
        <TableRow>
          {!isNarrow && <TableCell>Date</TableCell>}
          <TableCell>Details</TableCell>
          <TableCell align="right">Amount</TableCell>
          {!isNarrow && <TableCell align="right">Balance</TableCell>}
        </TableRow>
      </TableHead>
      <TableBody>
        {rows.map(({ date, title, amountCents, balanceCents }, at) => {
          const [day, balance] = [formatCalendarDate(date), formatMoneyExact(balanceCents)];
          const amount = amountCents === null ? null : formatMoneyExact(amountCents);
          return (
            <TableRow key={at} sx={{ td: { fontWeight: amount ? undefined : 600 } }}>
              {!isNarrow && <TableCell sx={FIGURE.sx}>{day}</TableCell>}
              <TableCell>
                <Box sx={{ overflowWrap: 'anywhere' }}>{title}</Box>
                {isNarrow && <SecondaryText>{day}</SecondaryText>}
              </TableCell>
              <TableCell {...FIGURE}>
                {amount ?? (isNarrow && balance)}
                {isNarrow && amount && <SecondaryText>Balance {balance}</SecondaryText>}
              </TableCell>
              {!isNarrow && <TableCell {...FIGURE}>{balance}</TableCell>}
            </TableRow>
          );
        })}
      </TableBody>
    </Table>
  );
}
