import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { Page } from '../../ui/Page';

export function NotFoundPage() {
  return (
    <Page title="404 Page Not Found" subtitle="There is nothing at this address.">
      <Button component={Link} to="/">
        Back to Dashboard
      </Button>
    </Page>
  );
}
