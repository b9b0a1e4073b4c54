import { LIMITS } from '@firstday/backend/limits';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Answers } from './useSiteForm';

interface FieldProps {
  name: string;
  label: string;
  /** The message for leaving it blank. A field without one is optional. */
  required?: string;
}

const EMAIL = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)*\.[^\s@.]{2,}$/;
const INVALID_EMAIL = 'Please enter a valid email';

function useField({ name, label, required }: FieldProps, max: number, pattern?: RegExp) {
  const id = useId();
  const { register, trigger, getFieldState, formState } = useFormContext<Answers>();
  const error = getFieldState(name, formState).error?.message;
  const validate = (value: string | boolean | undefined) => {
    const text = String(value ?? '').trim();
    if (text.length > max) return `Please use at most ${max.toLocaleString('en-AU')} characters`;
    return (pattern ? pattern.test(text) : text !== '') || (required ?? true);
  };
  // Also while typing: a message that went only on blur would move the button being pressed.
  const recheck = () => {
    if (getFieldState(name).invalid) void trigger(name);
  };
  return {
    control: {
      id,
      'aria-required': Boolean(required),
      'aria-invalid': Boolean(error),
      'aria-describedby': error ? `${id}-error` : undefined,
      ...register(name, { validate, onChange: recheck, onBlur: recheck }),
    },
    frame: (control: ReactNode) => (
      <div className="field">
        <label htmlFor={id}>
          {label}
          {!required && <span className="optional"> (Optional)</span>}
        </label>
        {control}
        {error && (
          <p className="field-error" id={`${id}-error`} role="alert">
            {error}
          </p>
        )}
      </div>
    ),
  };
}

type InputProps = FieldProps &
  Pick<ComponentProps<'input'>, 'type' | 'autoComplete' | 'placeholder'>;

export function TextField({ name, label, required, ...input }: InputProps) {
  const { control, frame } = useField({ name, label, required }, LIMITS.shortText);
  return frame(<input type="text" {...input} {...control} />);
}

export function EmailField() {
  const field = { name: 'email', label: 'Email Address', required: INVALID_EMAIL };
  const { control, frame } = useField(field, LIMITS.email, EMAIL);
  return frame(<input type="email" autoComplete="email" spellCheck={false} {...control} />);
}

export function MessageField({ placeholder, ...field }: FieldProps & { placeholder: string }) {
  const { control, frame } = useField(field, LIMITS.longText);
  return frame(<textarea rows={3} placeholder={placeholder} {...control} />);
}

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
