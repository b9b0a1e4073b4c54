import { BooleanInput, type BooleanInputProps } from 'react-admin';

export const FlagInput = (props: BooleanInputProps) => (
  <BooleanInput helperText={false} {...props} />
);
