import { SelectInput, type SelectInputProps } from 'react-admin';

export const ChoiceInput = (props: SelectInputProps) => (
  <SelectInput helperText={false} margin="none" {...props} />
);
