import type { InvoiceDto, StripeItemDto } from '@firstday/backend/api';
import { formatMoneyExact } from '@firstday/backend/money';
import { Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { formatDateTime } from '../../ui/time';
import { useAction } from '../../ui/useAction';

const WORDS: Record<StripeItemDto['type'], (amount: string) => string> = {
  open: (amount) => `The client opened Stripe’s page for ${amount}, and has not paid there yet.`,
  clearing: (amount) => `A bank debit of ${amount} is clearing. No reminder goes meanwhile.`,
  failed: (amount) => `A bank debit of ${amount} failed.`,
  unknown: (amount) => `A payment of ${amount} can no longer be followed. Look it up in Stripe.`,
  refund: (amount) => `A refund of ${amount} is pending. It is recorded once it succeeds.`,
  dispute: (amount) => `${amount} is disputed. Answer it in Stripe.`,
};

/** What is under way in Stripe, and so is not among the invoice's payments. */
export function StripePanel({ invoice: { id, balanceCents } }: { invoice: InvoiceDto }) {
  const path = { id };
  const { data } = useQuery({
    queryKey: ['stripe', id],
    queryFn: () => api.get('/api/admin/invoices/{id}/stripe', { path }),
    refetchInterval: 30_000,
  });
  const check = useAction(() => api.post('/api/admin/invoices/{id}/stripe/check', { path }), {
    success: 'Up to date with Stripe',
    failure: 'Failed to ask Stripe',
  });
  if (!data) return null;
  const { mode, canCheck, items } = data;
  const isTesting = mode === 'test' && (canCheck || balanceCents > 0);
  if (!canCheck && !isTesting && items.length === 0) return null;
  const ask = canCheck && (
    <Button size="small" disabled={check.isPending} onClick={() => check.mutate()}>
      Ask Stripe now
    </Button>
  );
  return (
    <Panel title="Stripe" action={ask}>
      <Stack spacing={1}>
        {isTesting && (
          <SecondaryText>
            <Tag tone="warning">Test mode</Tag> Paying online moves no money.
          </SecondaryText>
        )}
        {items.map(({ type, amountCents, startedAt }, at) => (
          <div key={at}>
            <Typography variant="body2">{WORDS[type](formatMoneyExact(amountCents))}</Typography>
            <SecondaryText>Begun {formatDateTime(startedAt)}</SecondaryText>
          </div>
        ))}
        {canCheck && items.length === 0 && (
          <SecondaryText>
            To refund an online payment, do so in Stripe. It is then recorded here by itself.
          </SecondaryText>
        )}
      </Stack>
    </Panel>
  );
}
