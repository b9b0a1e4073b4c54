import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useCan } from './useCan';

export function RecordLink({
  resource,
  id,
  children,
}: {
  resource: string;
  id: number;
  children: ReactNode;
}) {
  const canOpen = useCan('show', resource);
  if (!canOpen)
    return (
      <Box component="span" sx={{ fontWeight: 600 }}>
        {children}
      </Box>
    );
  return (
    <Link component={RouterLink} to={`/${resource}/${id}/show`} sx={{ fontWeight: 600 }}>
      {children}
    </Link>
  );
}
