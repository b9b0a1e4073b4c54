import type { TextInputProps } from 'react-admin';
import { requiredText } from '../validators';
import { Input } from './Input';

export const DayInput = (props: TextInputProps) => (
  <Input
    type="date"
    slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: '2999-12-31' } }}
    validate={requiredText('Choose a date')}
    {...props}
  />
);
