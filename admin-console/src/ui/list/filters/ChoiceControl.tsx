import { NativeSelect, OutlinedInput } from '@mui/material';
import { use } from 'react';
import type { Choice } from '../../choices';
import { FilterChip } from './FilterChip';
import { Folded } from './folded';

export interface ChoiceControlProps {
  label: string;
  /** The choice that filters nothing, such as "All statuses". */
  all: string;
  choices: Choice[];
  value: Choice['id'] | undefined;
  onChange: (value: Choice['id'] | undefined) => void;
}

export function ChoiceControl({ label, all, choices, value = '', onChange }: ChoiceControlProps) {
  const find = (text: string) => choices.find(({ id }) => String(id) === text);
  const text = String(value);
  const chosen = find(text);
  // An address or a saved view may name what is not on offer.
  const description = `${label}: ${chosen?.name ?? (Array.isArray(value) ? 'several' : text)}`;
  if (use(Folded))
    return text !== '' && <FilterChip label={description} onRemove={() => onChange(undefined)} />;
  return (
    <NativeSelect
      input={
        <OutlinedInput
          size="small"
          sx={{ flex: { xs: '1 1 130px', md: 'none' }, maxWidth: { md: 220 } }}
        />
      }
      inputProps={{ 'aria-label': label }}
      value={text}
      onChange={(event) => onChange(find(event.target.value)?.id)}
    >
      <option value="">{all}</option>
      {text !== '' && !chosen && <option value={text}>{description}</option>}
      {choices.map(({ id, name }) => (
        <option key={String(id)} value={String(id)}>
          {name}
        </option>
      ))}
    </NativeSelect>
  );
}
