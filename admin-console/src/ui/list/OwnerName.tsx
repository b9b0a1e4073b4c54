import { Box } from '@mui/material';

export const OwnerName = ({ name }: { name: string | null }) => (
  <Box
    title={name ?? undefined}
    sx={{
      maxWidth: 130,
      overflow: 'hidden',
      textOverflow: 'ellipsis',
      whiteSpace: 'nowrap',
      color: name ? undefined : 'text.secondary',
    }}
  >
    {name ?? 'Unassigned'}
  </Box>
);
