import type { InvoiceDto, SuccessDto, VoidInvoiceDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { Button, type ButtonProps } from '@mui/material';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/ActionForm';
import { DayInput, LongInput, needs } from '../../ui/form/inputs';
import { useLatest } from '../../ui/record/useLatest';
import { todaysDate } from '../../ui/time';
import { useToast } from '../../ui/Toasts';
import { useAction } from '../../ui/useAction';

interface Props {
  invoice: InvoiceDto;
}

export const isOwing = ({ status }: InvoiceDto) => status === 'unpaid' || status === 'overdue';

function MarkPaidDialog({ invoice, onClose }: Props & { onClose: () => void }) {
  const toast = useToast();
  const { id, number, clientName, totalCents, paidOn, updatedAt } = useLatest('invoices', invoice);
  return (
    <FormDialog<Pick<InvoiceDto, 'paidOn'>>
      title={`Mark ${number} paid`}
      intro={`${formatMoney(totalCents)} from ${clientName}.`}
      label="Mark paid"
      failure="Failed to mark the invoice paid"
      defaultValues={{ paidOn: paidOn ?? todaysDate() }}
      submit={async (values) => {
        await api('PUT', `admin/invoices/${id}`, { ...values, updatedAt });
        toast.success(`${number} is paid`);
        onClose();
      }}
      onClose={onClose}
    >
      <DayInput source="paidOn" label="Paid on" autoFocus />
    </FormDialog>
  );
}

export function MarkPaidButton({ invoice, ...button }: Props & ButtonProps) {
  const dialog = (close: () => void) => <MarkPaidDialog invoice={invoice} onClose={close} />;
  return (
    isOwing(invoice) && (
      <DialogButton aria-label={`Mark paid: ${invoice.number}`} dialog={dialog} {...button}>
        Mark paid
      </DialogButton>
    )
  );
}

export function MarkUnpaidButton({ invoice: { id, number, updatedAt } }: Props) {
  const undo = useAction(() => api('PUT', `admin/invoices/${id}`, { paidOn: null, updatedAt }), {
    failure: 'Failed to mark the invoice unpaid',
    success: `${number} is unpaid`,
  });
  return (
    <Button disabled={undo.isPending} onClick={() => undo.mutate()}>
      Mark unpaid
    </Button>
  );
}

export function SendAgainButton({ invoice: { id } }: Props) {
  const send = useAction(() => api<SuccessDto>('POST', `admin/invoices/${id}/send`), {
    failure: 'Failed to send the invoice',
    success: ({ message }) => message,
  });
  return (
    <Button disabled={send.isPending} onClick={() => send.mutate()}>
      Send again
    </Button>
  );
}

export function VoidButton({ invoice: { id, number, clientName } }: Props) {
  const dialog = (close: () => void) => (
    <FormDialog<VoidInvoiceDto>
      title={`Void ${number}?`}
      intro={`${clientName} is told not to pay it. You can then put right what was wrong, and issue another.`}
      label="Void the invoice"
      failure="Failed to void the invoice"
      submit={(body) => api('POST', `admin/invoices/${id}/void`, body).then(close)}
      onClose={close}
    >
      <LongInput
        source="reason"
        label="Reason"
        helperText="Only staff see it."
        validate={needs('Give a reason')}
        autoFocus
      />
    </FormDialog>
  );
  return <DialogButton dialog={dialog}>Void</DialogButton>;
}

export function IssueAnotherButton({
  placementId,
  ...button
}: { placementId: number } & ButtonProps) {
  const navigate = useNavigate();
  const issue = useAction(() => api<InvoiceDto>('POST', 'admin/invoices', { placementId }), {
    failure: 'Failed to issue the invoice',
    success: ({ number }) => `${number} has been issued`,
    onDone: ({ id }) => navigate(`/invoices/${id}/show`),
  });
  const dialog = (close: () => void) => (
    <ConfirmDialog
      title="Issue another invoice?"
      label="Issue and send"
      action={issue}
      onClose={close}
    >
      <p>
        It takes the client’s name and billing email, the fee and your bank details as they are now,
        so put those right first.
      </p>
    </ConfirmDialog>
  );
  return (
    <DialogButton dialog={dialog} {...button}>
      Issue another
    </DialogButton>
  );
}

export function WaiveFeeButton({
  placementId,
  clientName,
  totalCents,
}: Pick<InvoiceDto, 'placementId' | 'clientName' | 'totalCents'>) {
  const waive = useAction(() => api('POST', `admin/placements/${placementId}/waive-fee`), {
    failure: 'Failed to waive the fee',
    success: 'Fee waived',
  });
  const dialog = (close: () => void) => (
    <ConfirmDialog title="Waive the fee?" label="Waive the fee" action={waive} onClose={close}>
      <p>
        {clientName} is not invoiced again for the {formatMoney(totalCents)}, and the void invoice
        leaves Today. Nobody is emailed. You can still issue another from the placement.
      </p>
    </ConfirmDialog>
  );
  return (
    <DialogButton size="small" variant="text" dialog={dialog}>
      Waive fee
    </DialogButton>
  );
}
