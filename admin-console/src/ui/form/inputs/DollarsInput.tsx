import { InputAdornment } from '@mui/material';
import { NumberInput, type NumberInputProps } from 'react-admin';

export const DOLLAR_SIGN = {
  input: { startAdornment: <InputAdornment position="start">$</InputAdornment> },
};

export const DollarsInput = (props: NumberInputProps) => (
  <NumberInput helperText={false} step={50} slotProps={DOLLAR_SIGN} {...props} />
);
