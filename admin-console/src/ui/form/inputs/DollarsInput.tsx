import { readDollars, stepDollars } from '@firstday/backend/money';
import { InputAdornment } from '@mui/material';
import { type KeyboardEvent, useState } from 'react';
import type { TextInputProps } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { Input } from './Input';

export interface DollarsInputProps extends TextInputProps {
  /** How an amount is held, if not in dollars. */
  unit?: { fromDollars: (dollars: number) => number; toDollars: (held: number) => number };
  /** What the arrow keys add. */
  step?: number | null;
}

const DOLLARS = { fromDollars: Number, toDollars: Number };
const DOLLAR_SIGN = { startAdornment: <InputAdornment position="start">$</InputAdornment> };

const isAmount = (value: unknown) =>
  typeof value === 'string' && value ? 'Enter an amount, such as 3,500 or 85k' : undefined;

/** A text box, as a browser's number box would not take `$3,500.00`. What is not an amount is held as typed. */
export function DollarsInput({
  unit = DOLLARS,
  step = 50,
  validate = [],
  ...props
}: DollarsInputProps) {
  const { setValue } = useFormContext();
  // Shown for as long as it is what the form holds, so that nothing is rewritten mid-word.
  const [typed, setTyped] = useState('');
  const read = (text: string) => {
    const dollars = readDollars(text);
    return dollars === undefined ? text.trim() || null : unit.fromDollars(dollars);
  };
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const next = step && stepDollars(event.currentTarget.value, event.key, step);
    if (typeof next !== 'number') return;
    event.preventDefault();
    setValue(props.source, unit.fromDollars(next), { shouldDirty: true });
  }
  return (
    <Input
      parse={(text: string) => {
        setTyped(text);
        return read(text);
      }}
      format={(held: number | string | null | undefined) => {
        if (read(typed) === (held ?? null)) return typed;
        return typeof held === 'number' ? String(unit.toDollars(held)) : (held ?? '');
      }}
      validate={[isAmount, validate].flat()}
      slotProps={{
        input: DOLLAR_SIGN,
        htmlInput: step ? { inputMode: 'decimal', role: 'spinbutton', onKeyDown } : {},
      }}
      {...props}
    />
  );
}
