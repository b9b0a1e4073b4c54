import { ButtonBase, Menu, MenuItem } from '@mui/material';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import type { StatusLabels } from '../choices';
import { stopRowClick } from '../list/stopRowClick';
import { StatusTag } from '../StatusTag';
import { tagStyle } from '../Tag';

interface StatusSelectProps<Value extends string> {
  labels: StatusLabels<Value>;
  value: Value;
  /** Whose status it is, for a screen reader. */
  of: string;
  noun?: string;
  isBusy: boolean;
  onChange: (value: Value) => void;
}

/** A status tag that opens a menu of the others. */
export function StatusSelect<Value extends string>({
  labels,
  value,
  of,
  noun = 'status',
  isBusy,
  onChange,
}: StatusSelectProps<Value>) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [label, tone] = labels[value];
  return (
    <span onClick={stopRowClick}>
      <ButtonBase
        aria-label={`${label}: change the ${noun} of ${of}`}
        aria-haspopup="menu"
        aria-disabled={isBusy}
        onClick={(event) => !isBusy && setAnchor(event.currentTarget)}
        sx={{
          ...tagStyle(tone),
          gap: 0.25,
          py: '1px',
          pl: 1.25,
          pr: 0.75,
          fontFamily: 'inherit',
          whiteSpace: 'nowrap',
        }}
      >
        {label} <ChevronDown style={{ width: 14, height: 14 }} />
      </ButtonBase>
      <Menu
        slotProps={{ paper: { role: 'region', 'aria-label': 'Statuses' } }}
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={() => setAnchor(undefined)}
      >
        {(Object.keys(labels) as Value[]).map((choice) => (
          <MenuItem
            key={choice}
            selected={choice === value}
            onClick={() => {
              setAnchor(undefined);
              if (choice !== value) onChange(choice);
            }}
          >
            <StatusTag labels={labels} value={choice} />
          </MenuItem>
        ))}
      </Menu>
    </span>
  );
}
