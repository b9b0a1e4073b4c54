import { Checkbox } from '@mui/material';
import { Square, SquareCheck, SquareMinus } from 'lucide-react';
import { use } from 'react';
import { SelectionContext } from './useSelection';

/** Lies over a table's first heading, which is a button and so cannot hold it. */
export function SelectPage() {
  const selection = use(SelectionContext);
  if (!selection) return null;
  const { all, ids, choose } = selection;
  return (
    <Checkbox
      checked={all.every((id) => ids.includes(id))}
      onChange={(_, isOn) => choose(isOn ? [...new Set([...ids, ...all])] : [])}
      icon={ids.length > 0 ? <SquareMinus /> : <Square />}
      checkedIcon={<SquareCheck />}
      slotProps={{ input: { 'aria-label': 'Select this page' } }}
      sx={{
        position: 'absolute',
        top: 9,
        left: 10,
        zIndex: 3,
        p: 0.5,
        '& ~ * th:first-of-type': { pl: '42px' },
      }}
    />
  );
}
