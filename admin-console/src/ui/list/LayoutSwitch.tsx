import type { Layout } from '@firstday/backend/lists';
import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import { Columns3, LayoutGrid, List, Rows3 } from 'lucide-react';

const LABELS = {
  lines: ['Lines', List],
  table: ['Table', Rows3],
  cards: ['Cards', LayoutGrid],
  board: ['Board', Columns3],
} as const;

interface LayoutSwitchProps {
  offered: Layout[];
  value?: Layout;
  onChange: (layout: Layout) => void;
}

export function LayoutSwitch({ offered, value, onChange }: LayoutSwitchProps) {
  if (offered.length < 2) return null;
  return (
    <ToggleButtonGroup exclusive size="small" value={value} aria-label="Layout">
      {offered.map((id) => {
        const [label, Icon] = LABELS[id];
        return (
          <ToggleButton
            key={id}
            value={id}
            aria-label={label}
            title={label}
            onClick={() => onChange(id)}
          >
            <Icon />
          </ToggleButton>
        );
      })}
    </ToggleButtonGroup>
  );
}
