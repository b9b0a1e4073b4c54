import { Box, Skeleton, Typography } from '@mui/material';

export function Placeholder({ label = 'Loading...' }: { label?: string }) {
  return (
    <Box role="status" aria-busy sx={{ py: 1 }}>
      <Typography color="textSecondary">{label}</Typography>
      {[90, 70, 80].map((width) => (
        <Skeleton key={width} width={`${width}%`} height={32} />
      ))}
    </Box>
  );
}
