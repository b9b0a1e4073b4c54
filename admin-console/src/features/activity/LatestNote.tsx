import { colours } from '@firstday/backend/brand';
import { excerpt } from '@firstday/backend/text';
import { Box } from '@mui/material';

export function LatestNote({ note }: { note: string | null }) {
  return (
    note && (
      <Box sx={{ px: 1.25, py: 0.75, borderRadius: 1, bgcolor: colours.paper }}>
        {excerpt(note)}
      </Box>
    )
  );
}
