import { NumberInput, type NumberInputProps } from 'react-admin';

export const WholeInput = (props: NumberInputProps) => (
  <NumberInput helperText={false} step={1} {...props} />
);
