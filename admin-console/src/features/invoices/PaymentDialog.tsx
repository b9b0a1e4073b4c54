import type { InvoiceDto, RecordPaymentDto } from '@firstday/backend/api';
import { PAYMENT_METHOD, type PaymentKind } from '@firstday/backend/invoices';
import { formatMoney } from '@firstday/backend/money';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { ChoiceInput } from '../../ui/form/inputs/ChoiceInput';
import { DayInput } from '../../ui/form/inputs/DayInput';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { requiredText } from '../../ui/form/validators';
import { Notice } from '../../ui/Notice';
import { useLatest } from '../../ui/record/useLatest';
import { todaysDate } from '../../ui/time';
import { useToast } from '../../ui/useToast';
import { AmountInput } from './AmountInput';
import { BalanceChanged } from './BalanceChanged';
import { describeBalance } from './format';
import { useIdempotencyKey } from './useIdempotencyKey';

const METHODS = Object.entries(PAYMENT_METHOD).map(([id, name]) => ({ id, name }));

interface Props {
  invoice: InvoiceDto;
  kind: PaymentKind;
  onClose: () => void;
}

export function PaymentDialog({ invoice: row, kind, onClose }: Props) {
  const toast = useToast();
  const invoice = useLatest('invoices', row);
  const idempotencyKey = useIdempotencyKey();
  const { id, number, clientName, balanceCents, updatedAt } = invoice;
  const isRefund = kind === 'refund';
  const dueCents = isRefund ? -balanceCents : balanceCents;
  const [dueAtFirst] = useState(dueCents);

  async function record(values: RecordPaymentDto) {
    const request = { path: { id }, body: { ...values, idempotencyKey, updatedAt } };
    const { createdAt } = await (isRefund
      ? api.post('/api/admin/invoices/{id}/refunds', request)
      : api.post('/api/admin/invoices/{id}/payments', request));
    const what = `A ${kind} of ${formatMoney(values.amountCents)}`;
    // One that has come from Xero stands in for it, and the balance stays as it was.
    if (createdAt <= updatedAt) {
      const advice = 'It counts once. If this is a second one, record it again.';
      toast.success(`${what} was already on ${number}`, advice, 15_000);
    } else toast.success(`${what} is recorded on ${number}`);
    onClose();
  }
  return (
    <FormDialog<RecordPaymentDto>
      isRoomy
      title={`Record a ${kind} on ${number}`}
      intro={
        isRefund
          ? `${clientName} is owed ${formatMoney(Math.max(dueCents, 0))}. This moves no money, so send it first. A refund made in Stripe records itself.`
          : `${clientName}: ${describeBalance(invoice)}.`
      }
      label={`Record ${kind}`}
      failure={`Failed to record the ${kind}`}
      defaultValues={{
        // What moved is on a bank statement, so a new balance must not slip into its place.
        amountCents: dueCents > 0 && dueCents === dueAtFirst ? dueCents : null,
        paidOn: todaysDate(),
        method: 'bank_transfer',
        sendReceipt: true,
      }}
      submit={record}
      onClose={onClose}
    >
      <BalanceChanged invoice={invoice} />
      {!isRefund && invoice.clearingCents > 0 && (
        <Notice severity="info">
          A bank debit of {formatMoney(invoice.clearingCents)} is on its way through Stripe, and
          will record itself.
        </Notice>
      )}
      <InputRow>
        <AmountInput label="Amount" autoFocus />
        <DayInput source="paidOn" label={isRefund ? 'Refunded on' : 'Paid on'} />
      </InputRow>
      <InputRow>
        <ChoiceInput
          source="method"
          label="Method"
          choices={METHODS}
          validate={requiredText('Choose a method')}
        />
        <Input source="reference" label="Reference" helperText="The client sees it." />
      </InputRow>
      {!isRefund && <Difference dueCents={dueCents} />}
      <FlagInput
        source="sendReceipt"
        label={isRefund ? 'Tell the client by email' : 'Email the client a receipt'}
      />
    </FormDialog>
  );
}

function Difference({ dueCents }: { dueCents: number }) {
  const amountCents: unknown = useWatch({ name: 'amountCents' });
  if (typeof amountCents !== 'number' || amountCents <= 0 || amountCents === dueCents) return null;
  const gap = formatMoney(Math.abs(dueCents - amountCents));
  return amountCents < dueCents ? (
    <Notice severity="info">{gap} will still be owing.</Notice>
  ) : (
    <Notice severity="warning">That is more than is owing. You will owe the client {gap}.</Notice>
  );
}
