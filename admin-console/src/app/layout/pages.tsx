/** Whole pages for when there is nothing else to show. */
import { Box, Button, CircularProgress, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { messageOf } from '../../api/http';
import { Page } from '../../ui/Page';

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

export function NotFoundPage() {
  return (
    <Page title="404 Page Not Found" subtitle="There is nothing at this address.">
      <Button component={Link} to="/">
        Back to Dashboard
      </Button>
    </Page>
  );
}

export function CrashPage({ error }: { error: unknown }) {
  return (
    <Box component="main" sx={{ p: 4 }}>
      <Page title="This screen could not be shown" subtitle={messageOf(error)}>
        <Button onClick={() => location.reload()}>Reload</Button>
      </Page>
    </Box>
  );
}
