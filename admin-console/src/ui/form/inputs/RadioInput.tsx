import { RadioButtonGroupInput, type RadioButtonGroupInputProps } from 'react-admin';

export const GROUP_LABEL = {
  transform: 'none',
  color: 'text.primary',
  fontSize: '0.8125rem',
  fontWeight: 600,
};

/** A column of radio buttons, under a label like any other input's. */
export const RadioInput = ({ sx, ...props }: RadioButtonGroupInputProps & { sx?: object }) => (
  <RadioButtonGroupInput
    {...props}
    row={false}
    margin="none"
    helperText={false}
    sx={{ '& .RaRadioButtonGroupInput-label': GROUP_LABEL, ...sx }}
  />
);
