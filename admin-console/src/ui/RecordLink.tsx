import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

export function RecordLink({
  resource,
  id,
  children,
}: {
  resource: string;
  id: number;
  children: ReactNode;
}) {
  return (
    <Link component={RouterLink} to={`/${resource}/${id}/show`} sx={{ fontWeight: 600 }}>
      {children}
    </Link>
  );
}
