import { ToggleButton } from '@mui/material';
import { use } from 'react';
import { FilterChip } from './filters/FilterChip';
import { Folded } from './filters/folded';
import { useFilter } from './useFilter';

export function ToggleFilter({ source, label }: { source: string; label: string }) {
  const [isOn, setOn] = useFilter(source);
  if (use(Folded))
    return isOn === true && <FilterChip label={label} onRemove={() => setOn(undefined)} />;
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
