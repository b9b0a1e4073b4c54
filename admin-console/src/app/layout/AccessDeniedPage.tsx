import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { useProfile } from '../../ui/lookups';
import { Page } from '../../ui/Page';

export function AccessDeniedPage() {
  const level = useProfile().data?.role;
  return (
    <Page
      title="You do not have access to this page"
      subtitle={
        level && `Your access level is ${level}. If you need this page, ask an admin to change it.`
      }
    >
      <Button component={Link} to="/">
        Back to Today
      </Button>
    </Page>
  );
}
