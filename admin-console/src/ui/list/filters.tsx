import { LIMITS } from '@firstday/backend/limits';
import { InputAdornment, NativeSelect, OutlinedInput, ToggleButton } from '@mui/material';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useListContext } from 'react-admin';
import type { Choice } from '../Tag';

export function useFilter(source: string) {
  const list = useListContext();
  const values = list.filterValues as Record<string, Choice['id'] | undefined>;
  const set = (value: Choice['id'] | undefined) => list.setFilters({ ...values, [source]: value });
  return [values[source], set] as const;
}

export function SearchFilter({ placeholder }: { placeholder: string }) {
  const [applied = '', apply] = useFilter('q');
  // Only while typing is ahead of the address. Otherwise the address rules, so Back works.
  const [typed, setTyped] = useState<string>();
  if (typed === applied) setTyped(undefined);
  const applyTyped = useEffectEvent(apply);

  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => applyTyped(typed), 250);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <OutlinedInput
      type="search"
      size="small"
      placeholder={placeholder}
      value={typed ?? applied}
      onChange={(event) => setTyped(event.target.value)}
      inputProps={{ 'aria-label': placeholder, maxLength: LIMITS.search }}
      startAdornment={
        <InputAdornment position="start">
          <Search />
        </InputAdornment>
      }
      sx={{ flex: { xs: '1 1 100%', md: '0 1 220px' } }}
    />
  );
}

interface ChoiceFilterProps {
  source: string;
  label: string;
  /** The choice that filters nothing, such as "All statuses". */
  all: string;
  choices: Choice[];
}

export function ChoiceFilter({ source, label, all, choices }: ChoiceFilterProps) {
  const [value = '', setValue] = useFilter(source);
  return (
    <NativeSelect
      input={<OutlinedInput size="small" sx={{ flex: { xs: '1 1 130px', md: 'none' } }} />}
      inputProps={{ 'aria-label': label }}
      value={String(value)}
      onChange={(event) =>
        setValue(choices.find(({ id }) => String(id) === event.target.value)?.id)
      }
    >
      <option value="">{all}</option>
      {Array.isArray(value) && <option value={String(value)}>{label}: several</option>}
      {choices.map(({ id, name }) => (
        <option key={String(id)} value={String(id)}>
          {name}
        </option>
      ))}
    </NativeSelect>
  );
}

export function ToggleFilter({ source, label }: { source: string; label: string }) {
  const [isOn, setOn] = useFilter(source);
  return (
    <ToggleButton
      value={source}
      size="small"
      color="primary"
      selected={isOn === true}
      onChange={() => setOn(isOn ? undefined : true)}
      sx={{ px: 1.5, py: 0.75, color: 'text.secondary' }}
    >
      {label}
    </ToggleButton>
  );
}
