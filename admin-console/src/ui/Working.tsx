import { LinearProgress, Stack, Typography } from '@mui/material';

export function Working({ label, percent }: { label: string; percent?: number }) {
  return (
    <Stack spacing={1} sx={{ py: 1 }}>
      <Typography role="status">{label}</Typography>
      <LinearProgress
        aria-label={label}
        {...(percent !== undefined && { variant: 'determinate', value: percent })}
      />
    </Stack>
  );
}
