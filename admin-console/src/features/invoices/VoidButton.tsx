import type { InvoiceDto, VoidInvoiceDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { requiredText } from '../../ui/form/validators';

interface Props {
  invoice: InvoiceDto;
}

export function VoidButton({ invoice: { id, number, clientName } }: Props) {
  const dialog = (close: () => void) => (
    <FormDialog<VoidInvoiceDto>
      title={`Void ${number}?`}
      intro={`${clientName} is told not to pay it. You can then put right what was wrong, and issue another.`}
      label="Void the invoice"
      failure="Failed to void the invoice"
      submit={(body) =>
        api.post('/api/admin/invoices/{id}/void', { path: { id }, body }).then(close)
      }
      onClose={close}
    >
      <LongInput
        source="reason"
        label="Reason"
        helperText="Only staff see it."
        validate={requiredText('Give a reason')}
        autoFocus
      />
    </FormDialog>
  );
  return <DialogButton dialog={dialog}>Void</DialogButton>;
}
