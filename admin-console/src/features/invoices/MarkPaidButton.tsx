import type { InvoiceDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import type { ButtonProps } from '@mui/material';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { DayInput } from '../../ui/form/inputs/DayInput';
import { useLatest } from '../../ui/record/useLatest';
import { todaysDate } from '../../ui/time';
import { useToast } from '../../ui/useToast';
import { isOwing } from './isOwing';

interface Props {
  invoice: InvoiceDto;
}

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
        await api.put('/api/admin/invoices/{id}', { path: { id }, body: { ...values, updatedAt } });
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
