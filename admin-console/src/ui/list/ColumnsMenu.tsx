import { Button, Divider, Menu, MenuItem } from '@mui/material';
import { RotateCcw, Settings2, Square, SquareCheck } from 'lucide-react';
import { useState } from 'react';
import type { Column } from './columns';

interface ColumnsMenuProps {
  columns: Column<never>[];
  shown: string[];
  /** Null brings back the usual ones. */
  onChange: (ids: string[] | null) => void;
}

export function ColumnsMenu({ columns, shown, onChange }: ColumnsMenuProps) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const offered = columns.filter(({ offer }) => offer !== 'fixed');
  const toggle = (id: string) =>
    onChange(offered.map((one) => one.id).filter((one) => shown.includes(one) !== (one === id)));
  return (
    <>
      <Button
        size="small"
        variant="text"
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Settings2 /> Columns
      </Button>
      <Menu
        slotProps={{ paper: { role: 'region', 'aria-label': 'Columns' }, list: { dense: true } }}
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={() => setAnchor(undefined)}
      >
        {offered.map(({ id, label }) => (
          <MenuItem
            key={id}
            role="menuitemcheckbox"
            aria-checked={shown.includes(id)}
            onClick={() => toggle(id)}
          >
            {shown.includes(id) ? <SquareCheck /> : <Square />} {label}
          </MenuItem>
        ))}
        <Divider component="li" />
        <MenuItem onClick={() => onChange(null)}>
          <RotateCcw /> Reset columns
        </MenuItem>
      </Menu>
    </>
  );
}
