import type { InvoiceDto } from '@firstday/backend/api';
import { useState } from 'react';
import { Notice } from '../../ui/Notice';
import { describeBalance } from './format';

/** For a dialog: a colleague, Stripe or Xero may have entered the very thing that is being typed. */
export function BalanceChanged({ invoice }: { invoice: InvoiceDto }) {
  const [atFirst] = useState(invoice.balanceCents);
  return (
    invoice.balanceCents !== atFirst && (
      <Notice severity="warning" role="status">
        The balance has just changed: {describeBalance(invoice)}. Check that this has not been
        entered already.
      </Notice>
    )
  );
}
