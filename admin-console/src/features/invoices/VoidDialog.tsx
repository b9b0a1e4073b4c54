import type { VoidInvoiceDto } from '@firstday/backend/api';
import { FormDialog } from '../../ui/form/FormDialog';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { requiredText } from '../../ui/form/validators';

interface Props {
  noun: 'invoice' | 'credit note';
  number: string;
  intro: string;
  submit: (body: VoidInvoiceDto) => Promise<unknown>;
  onClose: () => void;
}

export const VoidDialog = ({ noun, number, intro, submit, onClose }: Props) => (
  <FormDialog<VoidInvoiceDto>
    title={`Void ${number}?`}
    intro={intro}
    label={`Void the ${noun}`}
    failure={`Failed to void the ${noun}`}
    submit={(body) => submit(body).then(onClose)}
    onClose={onClose}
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
