import { Checkbox } from '@mui/material';
import { Square, SquareCheck } from 'lucide-react';
import { createContext, use, useState } from 'react';
import { useListContext, useRecordContext } from 'react-admin';
import { keepClick } from './Table';

/** Only rows on screen count as chosen, so that nothing out of sight is ever changed. */
export function useSelection() {
  const { data = [] } = useListContext<{ id: number }>();
  const [chosen, choose] = useState<number[]>([]);
  const all = data.map(({ id }) => id);
  return { all, ids: all.filter((id) => chosen.includes(id)), choose };
}

export const SelectionContext = createContext<ReturnType<typeof useSelection> | undefined>(
  undefined,
);

export function SelectRecord({ name }: { name: string }) {
  const selection = use(SelectionContext);
  const id = useRecordContext<{ id: number }>()?.id;
  if (!selection || id === undefined) return null;
  const { ids, choose } = selection;
  return (
    <Checkbox
      checked={ids.includes(id)}
      onChange={(_, isOn) => choose(isOn ? [...ids, id] : ids.filter((one) => one !== id))}
      onClick={keepClick}
      icon={<Square />}
      checkedIcon={<SquareCheck />}
      slotProps={{ input: { 'aria-label': `Select ${name}` } }}
      sx={{ flex: 'none', p: 0.5, ml: -0.5, mr: 1 }}
    />
  );
}
