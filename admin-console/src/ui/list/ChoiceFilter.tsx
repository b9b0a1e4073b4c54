import { NativeSelect, OutlinedInput } from '@mui/material';
import type { Choice } from '../choices';
import { useFilter } from './useFilter';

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
