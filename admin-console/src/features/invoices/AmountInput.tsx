import type { TextInputProps } from 'react-admin';
import { CentsInput } from '../../ui/form/inputs/CentsInput';
import { requiredText } from '../../ui/form/validators';

const isPositive = (cents: unknown) => (cents === 0 ? 'Enter an amount above $0' : undefined);

export const AmountInput = (props: Omit<TextInputProps, 'source'>) => (
  <CentsInput
    source="amountCents"
    validate={[requiredText('Enter the amount'), isPositive]}
    {...props}
  />
);
