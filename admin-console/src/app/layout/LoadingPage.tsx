import { Box, CircularProgress, Typography } from '@mui/material';

export function LoadingPage() {
  return (
    <Box
      role="status"
      sx={{
        display: 'grid',
        placeContent: 'center',
        justifyItems: 'center',
        gap: 2,
        height: '100%',
      }}
    >
      <CircularProgress size={28} aria-hidden />
      <Typography color="textSecondary">Loading...</Typography>
    </Box>
  );
}
