import { isCalendarDate } from '@firstday/backend/dates';
import { NativeSelect, OutlinedInput } from '@mui/material';
import { useState } from 'react';
import { type Period, presets } from './periods';

export function PeriodPicker({
  period,
  onChange,
}: {
  period: Period;
  onChange: (period: Period) => void;
}) {
  // A date that is half typed is not yet a period.
  const [typed, setTyped] = useState<Partial<Period>>({});
  const choices = presets();
  const chosen = choices.find(({ from, to }) => from === period.from && to === period.to);
  const day = (end: keyof Period, label: string) => (
    <OutlinedInput
      type="date"
      size="small"
      value={typed[end] ?? period[end]}
      inputProps={{ 'aria-label': label, max: '2999-12-31' }}
      onChange={({ target: { value } }) => {
        setTyped({ [end]: value });
        if (isCalendarDate(value)) onChange({ ...period, [end]: value });
      }}
      onBlur={() => setTyped({})}
    />
  );
  return (
    <>
      <NativeSelect
        input={<OutlinedInput size="small" sx={{ width: { xs: '100%', sm: 'auto' } }} />}
        inputProps={{ 'aria-label': 'Period' }}
        value={chosen?.name ?? ''}
        onChange={({ target }) =>
          onChange(choices.find(({ name }) => name === target.value) ?? period)
        }
      >
        {!chosen && <option value="">These dates</option>}
        {choices.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </NativeSelect>
      {day('from', 'From')}
      {day('to', 'To')}
    </>
  );
}
