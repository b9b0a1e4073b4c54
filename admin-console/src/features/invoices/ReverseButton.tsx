import type { PaymentDto, ReversePaymentDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatMoney } from '@firstday/backend/money';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { Input } from '../../ui/form/inputs/Input';

export function ReverseButton({ payment }: { payment: PaymentDto }) {
  const { id, invoiceId, kind, amountCents, paidOn, source, hasReceipt } = payment;
  const name = `${kind} of ${formatMoney(amountCents)} on ${formatCalendarDate(paidOn)}`;
  const path = { id: invoiceId, paymentId: id };
  const dialog = (close: () => void) => (
    <FormDialog<ReversePaymentDto>
      title={`Reverse this ${kind}?`}
      intro={`The ${name} stays listed, but no longer counts. This is for a mistake, or money that bounced.${source === 'xero' ? ' It is not removed from Xero.' : ''}`}
      label={`Reverse the ${kind}`}
      failure={`Failed to reverse the ${kind}`}
      defaultValues={{ tellClient: true }}
      submit={(body) =>
        api
          .post('/api/admin/invoices/{id}/payments/{paymentId}/reverse', { path, body })
          .then(close)
      }
      onClose={close}
    >
      <Input source="reason" label="Reason" helperText="Only staff see it." autoFocus />
      {hasReceipt && (
        <FlagInput
          source="tellClient"
          label="If the client was emailed about it, send a correction"
        />
      )}
    </FormDialog>
  );
  return (
    <DialogButton size="small" variant="text" aria-label={`Reverse the ${name}`} dialog={dialog}>
      Reverse
    </DialogButton>
  );
}
