import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import { Columns3, LayoutGrid, Rows3 } from 'lucide-react';
import { useResourceContext, useStore } from 'react-admin';
import { useIsNarrow } from '../useIsNarrow';

const VIEWS = [
  { id: 'table', label: 'Table', Icon: Rows3 },
  { id: 'cards', label: 'Cards', Icon: LayoutGrid },
  { id: 'board', label: 'Board', Icon: Columns3 },
] as const;

type View = (typeof VIEWS)[number]['id'];

/** The view that this browser last chose among those that a list has. A phone gets no table. */
export function useViews(has: Record<View, unknown>) {
  const isNarrow = useIsNarrow();
  const [chosen, choose] = useStore<View>(`${useResourceContext() ?? ''}.view`, 'table');
  const offered = VIEWS.filter(({ id }) => has[id] && !(isNarrow && id === 'table'));
  const view = (offered.find(({ id }) => id === chosen) ?? offered[0])?.id;
  const toggle = offered.length > 1 && (
    <ToggleButtonGroup exclusive size="small" value={view} aria-label="View" sx={{ ml: 'auto' }}>
      {offered.map(({ id, label, Icon }) => (
        <ToggleButton
          key={id}
          value={id}
          aria-label={label}
          title={label}
          onClick={() => choose(id)}
        >
          <Icon />
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
  return { view, toggle };
}
