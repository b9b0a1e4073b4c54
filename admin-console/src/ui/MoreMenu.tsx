import { Button, type ButtonProps, Menu } from '@mui/material';
import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface MoreMenuProps extends Pick<ButtonProps, 'size' | 'variant'> {
  label?: string;
  /** Its `MenuItem`s. */
  children: ReactNode;
}

/** Holds the rare acts on a record. */
export function MoreMenu({ label = 'More actions', children, ...button }: MoreMenuProps) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <Button
        {...button}
        aria-label={label}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Ellipsis />
      </Button>
      <Menu
        slotProps={{ paper: { role: 'region', 'aria-label': label } }}
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClick={() => setAnchor(undefined)}
        onClose={() => setAnchor(undefined)}
      >
        {children}
      </Menu>
    </>
  );
}
