import { Checkbox } from '@mui/material';
import { Square, SquareCheck } from 'lucide-react';
import { use } from 'react';
import { useRecordContext } from 'react-admin';
import { stopRowClick } from './stopRowClick';
import { SelectionContext } from './useSelection';

export function SelectRecord({ name }: { name: string }) {
  const selection = use(SelectionContext);
  const id = useRecordContext<{ id: number }>()?.id;
  if (!selection || id === undefined) return null;
  const { ids, choose } = selection;
  return (
    <Checkbox
      checked={ids.includes(id)}
      onChange={(_, isOn) => choose(isOn ? [...ids, id] : ids.filter((one) => one !== id))}
      onClick={stopRowClick}
      icon={<Square />}
      checkedIcon={<SquareCheck />}
      slotProps={{ input: { 'aria-label': `Select ${name}` } }}
      sx={{ flex: 'none', p: 0.5, ml: -0.5, mr: 1 }}
    />
  );
}
