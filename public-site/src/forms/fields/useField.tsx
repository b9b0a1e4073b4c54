import { type ReactNode, useId } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Answers } from '../useSiteForm';

export interface FieldProps {
  name: string;
  label: string;
  /** The message for leaving it blank. A field without one is optional. */
  required?: string;
}

export function useField(
  { name, label, required }: FieldProps,
  max: number,
  pattern?: Pick<RegExp, 'test'>,
) {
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
