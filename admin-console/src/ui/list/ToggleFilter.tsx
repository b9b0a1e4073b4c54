import { ToggleButton } from '@mui/material';
import { useFilter } from './useFilter';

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
