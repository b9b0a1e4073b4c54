import { ButtonBase, Menu, MenuItem } from '@mui/material';
import { ChevronDown } from 'lucide-react';
import { use, useState } from 'react';
import type { StatusLabels } from '../choices';
import { InHeading, useCommands } from '../commands';
import { stopRowClick } from '../list/stopRowClick';
import { StatusTag } from '../StatusTag';
import { tagStyle } from '../Tag';

interface StatusSelectProps<Value extends string> {
  labels: StatusLabels<Value>;
  value: Value;
  /** Whose status it is, for a screen reader. */
  of: string;
  noun?: string;
  /** Those in the menu, if not all. */
  offered?: Value[];
  isBusy: boolean;
  onChange: (value: Value) => void;
}

/** A status tag that opens a menu of the others. */
export function StatusSelect<Value extends string>({
  labels,
  value,
  of,
  noun = 'status',
  offered,
  isBusy,
  onChange,
}: StatusSelectProps<Value>) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [label, tone] = labels[value];
  const all = Object.keys(labels) as Value[];
  const others = use(InHeading) && !isBusy ? all.filter((choice) => choice !== value) : [];
  useCommands(
    others.map((choice) => ({
      label: `Change ${noun} to ${labels[choice][0]}`,
      run: () => onChange(choice),
    })),
  );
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
        {(offered ?? all).map((choice) => (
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
