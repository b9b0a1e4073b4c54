import type { JobRoleDto } from '@firstday/backend/api';
import { MenuItem } from '@mui/material';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { MoreMenu } from '../../ui/MoreMenu';
import { DeleteRole } from './DeleteRole';

export function RoleMenu({ role }: { role: JobRoleDto }) {
  const [isDeleting, setDeleting] = useState(false);
  return (
    <>
      <MoreMenu>
        <MenuItem component={Link} to={`/roles/${role.id}`}>
          <Pencil /> Edit
        </MenuItem>
        <MenuItem sx={{ color: 'error.main' }} onClick={() => setDeleting(true)}>
          <Trash2 /> Delete
        </MenuItem>
      </MoreMenu>
      {isDeleting && <DeleteRole role={role} onClose={() => setDeleting(false)} />}
    </>
  );
}
