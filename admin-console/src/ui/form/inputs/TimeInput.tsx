import type { Validator } from 'react-admin';
import { requiredText } from '../validators';
import { Input } from './Input';

interface TimeInputProps {
  source: string;
  label: string;
  validate?: Validator;
}

/** A date and time on the agency's clocks, as `toWallTime` gives it. */
export const TimeInput = ({ source, label, validate }: TimeInputProps) => (
  <Input
    source={source}
    label={`${label}, agency time`}
    type="datetime-local"
    slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: '2999-12-31T23:59' } }}
    validate={[requiredText('Choose a date and time'), validate ?? []].flat()}
  />
);
