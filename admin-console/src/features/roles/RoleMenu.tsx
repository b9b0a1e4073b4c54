import type { JobRoleDto } from '@firstday/backend/api';
import { Button, Menu, MenuItem } from '@mui/material';
import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { DeleteRole } from './DeleteRole';

export function RoleMenu({ role }: { role: JobRoleDto }) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [isDeleting, setDeleting] = useState(false);
  return (
    <>
      <Button
        aria-label="More actions"
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Ellipsis />
      </Button>
      <Menu
        slotProps={{ paper: { role: 'region', 'aria-label': 'More actions' } }}
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClick={() => setAnchor(undefined)}
        onClose={() => setAnchor(undefined)}
      >
        <MenuItem component={Link} to={`/roles/${role.id}`}>
          <Pencil /> Edit
        </MenuItem>
        <MenuItem sx={{ color: 'error.main' }} onClick={() => setDeleting(true)}>
          <Trash2 /> Delete
        </MenuItem>
      </Menu>
      {isDeleting && <DeleteRole role={role} onClose={() => setDeleting(false)} />}
    </>
  );
}
