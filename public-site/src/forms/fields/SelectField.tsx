import { LIMITS } from '@firstday/backend/limits';
import { type FieldProps, useField } from './useField';

interface SelectProps extends FieldProps {
  prompt: string;
  options: (readonly [value: string, label: string])[];
}

export function SelectField({ prompt, options, ...field }: SelectProps) {
  const { control, frame } = useField(field, LIMITS.shortText);
  return frame(
    <select {...control}>
      <option value="">{prompt}</option>
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>,
  );
}
