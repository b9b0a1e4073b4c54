import type { IssueInvoiceDto } from '@firstday/backend/api';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { ClientInput } from '../../ui/form/inputs/ClientInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { requiredText } from '../../ui/form/validators';
import { useToast } from '../../ui/useToast';
import { AmountInput } from './AmountInput';
import { useIdempotencyKey } from './useIdempotencyKey';

interface Props {
  initial?: IssueInvoiceDto;
  onClose: () => void;
}

export function OneOffDialog({ initial, onClose }: Props) {
  const toast = useToast();
  const navigate = useNavigate();
  const idempotencyKey = useIdempotencyKey();
  const replacesId = initial?.replacesId;

  async function issue(values: IssueInvoiceDto) {
    const body = { ...values, replacesId, idempotencyKey };
    const { id, number } = await api.post('/api/admin/invoices', { body });
    toast.success(`${number} has been issued`);
    onClose();
    void navigate(`/invoices/${id}/show`);
  }
  return (
    <FormDialog<IssueInvoiceDto>
      isRoomy
      title={replacesId ? 'Issue another invoice' : 'New invoice'}
      intro="It is numbered and emailed at once, and cannot be edited afterwards. A placement fee needs none, as it invoices itself."
      label="Issue and send"
      failure="Failed to issue the invoice"
      defaultValues={initial}
      submit={issue}
      onClose={onClose}
    >
      <ClientInput />
      <Input
        source="description"
        label="What it is for"
        validate={requiredText('Say what the invoice is for')}
      />
      <InputRow>
        <AmountInput label="Amount (GST inclusive)" />
        <Input
          source="purchaseOrder"
          label="Purchase order"
          helperText="If blank, the client’s own is used."
        />
      </InputRow>
    </FormDialog>
  );
}
