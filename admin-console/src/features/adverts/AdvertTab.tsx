import type { JobRoleDto } from '@firstday/backend/api';
import { Box, Stack } from '@mui/material';
import { AdvertPanel } from './AdvertPanel';
import { QuestionsPanel } from './QuestionsPanel';
import { SourceLinks } from './SourceLinks';

export function AdvertTab({ role }: { role: JobRoleDto }) {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: { xs: '100%', lg: 'repeat(2, minmax(0, 1fr))' },
      }}
    >
      <AdvertPanel role={role} />
      <Stack spacing={2}>
        <QuestionsPanel role={role} />
        <SourceLinks role={role} />
      </Stack>
    </Box>
  );
}
