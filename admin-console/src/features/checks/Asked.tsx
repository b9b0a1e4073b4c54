import type { DeliveryDto } from '@firstday/backend/api';
import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDate } from '../../ui/time';
import { pathOf } from '../outbox/delivery-status';
import { DeliveryTag } from '../outbox/DeliveryTag';

interface AskedProps {
  askedAt: string;
  remindedAt?: string | null;
  mail: DeliveryDto | null;
}

/** When a link was mailed, and what has become of the mail if it has not gone. */
export function Asked({ askedAt, remindedAt, mail }: AskedProps) {
  return (
    <Row sx={{ rowGap: 0 }}>
      <SecondaryText>
        Asked on {formatDate(askedAt)}
        {remindedAt && ` · Reminded on ${formatDate(remindedAt)}`}
      </SecondaryText>
      {mail && mail.status !== 'sent' && (
        <Link component={RouterLink} to={pathOf(mail)}>
          <DeliveryTag mail={mail} noun="Email" />
        </Link>
      )}
    </Row>
  );
}
