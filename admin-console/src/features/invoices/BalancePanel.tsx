import type { CreditNoteDto, InvoiceDto, PaymentDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { PAYMENT_METHOD } from '@firstday/backend/invoices';
import { formatMoney, formatMoneyExact } from '@firstday/backend/money';
import { Box, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { CreditNoteActions } from './CreditNoteActions';
import { LedgerLine, type LedgerLineProps } from './LedgerLine';
import { ReverseButton } from './ReverseButton';

type Line = LedgerLineProps & { key: string; order: string };

const SOURCES = { staff: null, stripe: 'Through Stripe', xero: 'From Xero' };

const paymentLine = (one: PaymentDto): Line => ({
  key: `payment ${one.id}`,
  order: one.paidOn + one.createdAt,
  name: one.kind === 'refund' ? 'Refund' : 'Payment',
  details: [
    formatCalendarDate(one.paidOn),
    one.method !== 'other' && PAYMENT_METHOD[one.method],
    one.reference,
    SOURCES[one.source],
    one.reversalReason,
  ],
  cents: one.kind === 'refund' ? one.amountCents : -one.amountCents,
  struck: one.reversedAt ? 'Reversed' : undefined,
  actions: !one.reversedAt && one.source !== 'stripe' && <ReverseButton payment={one} />,
});

const creditLine = (one: CreditNoteDto): Line => ({
  key: one.number,
  order: one.issuedOn + one.createdAt,
  name: `Credit note ${one.number}`,
  details: [formatCalendarDate(one.issuedOn), one.reason, one.voidReason],
  cents: -one.amountCents,
  struck: one.voidedAt ? 'Void' : undefined,
  actions: <CreditNoteActions note={one} />,
});

async function linesOf(id: number): Promise<Line[]> {
  const [payments, notes] = await Promise.all([
    api.get('/api/admin/invoices/{id}/payments', { path: { id } }),
    api.get('/api/admin/invoices/{id}/credit-notes', { path: { id } }),
  ]);
  return [...payments.map(paymentLine), ...notes.map(creditLine)].sort((a, b) =>
    a.order.localeCompare(b.order),
  );
}

export function BalancePanel({ invoice }: { invoice: InvoiceDto }) {
  const { id, balanceCents, clearingCents } = invoice;
  const { data, error, refetch } = useQuery({
    queryKey: ['ledger', id],
    queryFn: () => linesOf(id),
    structuralSharing: false,
  });
  return (
    <Panel title="Balance">
      <Box component="ul" sx={{ listStyle: 'none', m: 0, p: 0 }}>
        <LedgerLine
          name="Invoiced"
          details={[
            formatCalendarDate(invoice.issuedOn),
            `Includes ${formatMoneyExact(invoice.gstCents)} GST`,
          ]}
          cents={invoice.totalCents}
          struck={invoice.voidedAt ? 'Void' : undefined}
        />
        {data?.map(({ key, ...line }) => (
          <LedgerLine key={key} {...line} />
        ))}
      </Box>
      {error && <LoadFailure error={error} retry={refetch} />}
      <Row sx={{ justifyContent: 'space-between', pt: 1.5, borderTop: hairline }}>
        <strong>{balanceCents < 0 ? 'To refund' : 'Owing'}</strong>
        <Typography
          sx={{ fontSize: '1.25rem', fontWeight: 600, fontVariantNumeric: 'tabular-nums' }}
        >
          {formatMoneyExact(Math.abs(balanceCents))}
        </Typography>
      </Row>
      {clearingCents > 0 && (
        <SecondaryText>
          A bank debit of {formatMoney(clearingCents)} is on its way. It counts once it has cleared.
        </SecondaryText>
      )}
    </Panel>
  );
}
