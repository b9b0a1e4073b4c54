import type { InvoiceDto, IssueCreditNoteDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { requiredText } from '../../ui/form/validators';
import { Notice } from '../../ui/Notice';
import { useLatest } from '../../ui/record/useLatest';
import { useToast } from '../../ui/useToast';
import { AmountInput } from './AmountInput';
import { BalanceChanged } from './BalanceChanged';
import { describeBalance } from './format';
import { useIdempotencyKey } from './useIdempotencyKey';

interface Props {
  invoice: InvoiceDto;
}

const creditableOf = ({ totalCents, creditedCents }: InvoiceDto) => totalCents - creditedCents;

export const CreditNoteButton = ({ invoice }: Props) =>
  !invoice.voidedAt &&
  creditableOf(invoice) > 0 && (
    <DialogButton dialog={(close) => <CreditNoteDialog invoice={invoice} onClose={close} />}>
      Credit note
    </DialogButton>
  );

function CreditNoteDialog({ invoice: row, onClose }: Props & { onClose: () => void }) {
  const toast = useToast();
  const invoice = useLatest('invoices', row);
  const idempotencyKey = useIdempotencyKey();
  const { id, number, clientName, updatedAt } = invoice;

  async function issue(values: IssueCreditNoteDto) {
    const body = { ...values, idempotencyKey, updatedAt };
    const note = await api.post('/api/admin/invoices/{id}/credit-notes', { path: { id }, body });
    toast.success(`${note.number} has been issued`);
    onClose();
  }
  return (
    <FormDialog<IssueCreditNoteDto>
      isRoomy
      title={`Credit ${number}`}
      intro={`This lowers its price and its GST. ${clientName} is emailed an adjustment note.`}
      label="Issue and send"
      failure="Failed to issue the credit note"
      submit={issue}
      onClose={onClose}
    >
      <BalanceChanged invoice={invoice} />
      <AmountInput
        label="Amount (GST inclusive)"
        helperText={`Up to ${formatMoney(creditableOf(invoice))}.`}
        autoFocus
      />
      <Input
        source="reason"
        label="Reason"
        helperText="It is printed on the note."
        validate={requiredText('Give a reason')}
      />
      <Outcome invoice={invoice} />
    </FormDialog>
  );
}

function Outcome({ invoice }: Props) {
  const cents: unknown = useWatch({ name: 'amountCents' });
  if (typeof cents !== 'number' || cents <= 0 || cents > creditableOf(invoice)) return null;
  const after = describeBalance({ balanceCents: invoice.balanceCents - cents });
  return <Notice severity="info">After this, {after}.</Notice>;
}
