import { Box } from '@mui/material';
import { ago } from './format';
import { formatDateTime } from './time';

export function TimeAgo({ at }: { at: string }) {
  return (
    <Box component="time" dateTime={at} title={formatDateTime(at)} sx={{ whiteSpace: 'nowrap' }}>
      {ago(at)}
    </Box>
  );
}
