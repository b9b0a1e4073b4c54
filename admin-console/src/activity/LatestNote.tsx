import { colours } from '@firstday/backend/brand';
import { Box } from '@mui/material';
import { excerpt } from '../ui/format';

export function LatestNote({ note }: { note: string | null }) {
  return (
    note && (
      <Box sx={{ px: 1.25, py: 0.75, borderRadius: 1, bgcolor: colours.paper }}>
        {excerpt(note)}
      </Box>
    )
  );
}
