import type { DeliveryDto } from '@firstday/backend/api';
import { Link, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { MAIL_STATUS } from '../../ui/statuses';
import { pathOf } from './delivery-status';
import { useFollowDelivery } from './useFollowDelivery';

/** Under a history entry. */
export function DeliveryTrouble({ mail }: { mail: DeliveryDto }) {
  useFollowDelivery(mail);
  const isInOutbox = mail.status in MAIL_STATUS;
  if (!mail.lastError || !(isInOutbox || mail.isRefused)) return null;
  return (
    <Typography variant="body2" color="error" sx={{ mt: 0.5 }}>
      {mail.lastError}{' '}
      {isInOutbox && (
        <Link
          component={RouterLink}
          to={pathOf(mail)}
          underline="always"
          sx={{ whiteSpace: 'nowrap' }}
        >
          Open in the Outbox
        </Link>
      )}
    </Typography>
  );
}
