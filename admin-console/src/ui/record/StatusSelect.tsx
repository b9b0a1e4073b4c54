import { ButtonBase, Menu, MenuItem } from '@mui/material';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { keepClick } from '../list/Table';
import { type Looks, StatusTag, tagStyle } from '../Tag';

interface StatusSelectProps<Value extends string> {
  looks: Looks<Value>;
  value: Value;
  /** Whose status it is, for a screen reader. */
  of: string;
  isBusy: boolean;
  onChange: (value: Value) => void;
}

/** A status tag that opens a menu of the others. */
export function StatusSelect<Value extends string>({
  looks,
  value,
  of,
  isBusy,
  onChange,
}: StatusSelectProps<Value>) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [label, tone] = looks[value];
  return (
    <span onClick={keepClick}>
      <ButtonBase
        aria-label={`${label}: change the status of ${of}`}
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
        {(Object.keys(looks) as Value[]).map((choice) => (
          <MenuItem
            key={choice}
            selected={choice === value}
            onClick={() => {
              setAnchor(undefined);
              if (choice !== value) onChange(choice);
            }}
          >
            <StatusTag looks={looks} value={choice} />
          </MenuItem>
        ))}
      </Menu>
    </span>
  );
}
