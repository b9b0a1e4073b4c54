import type { InvoiceDto } from '@firstday/backend/api';
import type { ButtonProps } from '@mui/material';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';

const PaymentDialog = dialogOnDemand(async () => (await import('./PaymentDialog')).PaymentDialog);

/** Offers whichever would settle the invoice: a payment, or a refund. */
export function RecordPaymentButton({ invoice, ...button }: { invoice: InvoiceDto } & ButtonProps) {
  const kind = invoice.balanceCents < 0 ? 'refund' : 'payment';
  const dialog = (onClose: () => void) => <PaymentDialog {...{ invoice, kind, onClose }} />;
  return (
    invoice.balanceCents !== 0 && (
      <DialogButton
        // An open dialog must not turn from one into the other.
        key={kind}
        aria-label={`Record ${kind}: ${invoice.number}`}
        dialog={dialog}
        {...button}
      >
        Record {kind}
      </DialogButton>
    )
  );
}
