import { count } from '@firstday/backend/text';
import { Box, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { useOutboxSummary } from '../../ui/lookups';
import { Notice } from '../../ui/Notice';

/** Over every screen, as a mail server that is down would otherwise go unnoticed. */
export function DeliveryWarning() {
  const { retrying, blocked } = useOutboxSummary() ?? {};
  if (!retrying) return null;
  return (
    <Box sx={{ mb: 2 }}>
      <Notice
        severity="error"
        action={
          <Button size="small" component={Link} to="/outbox">
            See why
          </Button>
        }
      >
        {count(retrying, 'email')} could not be delivered yet
        {blocked ? ', as the mail server refuses to send for your account' : ''}. Firstday keeps
        trying.
      </Notice>
    </Box>
  );
}
