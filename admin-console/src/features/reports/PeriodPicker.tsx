import { addDays, isCalendarDate } from '@firstday/backend/dates';
import { NativeSelect, OutlinedInput } from '@mui/material';
import { useState } from 'react';
import { todaysDate } from '../../ui/time';

export interface Period {
  from: string;
  to: string;
}

/** The first is the default. A financial year starts on 1 July. */
export function presets(
  today = todaysDate(),
): [Period & { name: string }, ...(Period & { name: string })[]] {
  const [year = 0, month = 0] = today.split('-').map(Number);
  const monthsAgo = (months: number) =>
    new Date(Date.UTC(year, month - 1 - months)).toISOString().slice(0, 10);
  const intoYear = (month + 5) % 12;
  return [
    { name: 'Last 12 months', from: monthsAgo(11), to: today },
    { name: 'Last 30 days', from: addDays(today, -29), to: today },
    { name: 'This month', from: monthsAgo(0), to: today },
    { name: 'Last month', from: monthsAgo(1), to: addDays(monthsAgo(0), -1) },
    { name: 'This financial year', from: monthsAgo(intoYear), to: today },
    {
      name: 'Last financial year',
      from: monthsAgo(intoYear + 12),
      to: addDays(monthsAgo(intoYear), -1),
    },
  ];
}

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
