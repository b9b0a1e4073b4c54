import { Box, Button } from '@mui/material';
import { messageOf } from '../../api/http';
import { Page } from '../../ui/Page';

export function CrashPage({ error }: { error: unknown }) {
  return (
    <Box component="main" sx={{ p: 4 }}>
      <Page title="This screen could not be shown" subtitle={messageOf(error)}>
        <Button onClick={() => location.reload()}>Reload</Button>
      </Page>
    </Box>
  );
}
