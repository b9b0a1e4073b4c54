import type { DeliveryDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { Notice } from '../../ui/Notice';
import { pathOf, willNotArrive } from './delivery-status';

interface NoticeProps {
  mail: DeliveryDto | null;
  noun: string;
  advice: string;
}

/** At the top of a record whose email will not arrive unless staff act. */
export function DeliveryNotice({ mail, noun, advice }: NoticeProps) {
  if (!mail || !willNotArrive(mail)) return null;
  const isFailed = mail.status === 'failed';
  const why = (
    <Button size="small" component={RouterLink} to={pathOf(mail)} sx={{ whiteSpace: 'nowrap' }}>
      See why
    </Button>
  );
  return (
    <Notice severity={isFailed ? 'error' : 'warning'} action={isFailed && why}>
      <strong>
        This {noun} did not reach {mail.recipient}.
      </strong>{' '}
      Its email was {mail.isRefused ? 'refused' : isFailed ? 'not sent' : mail.status}. {advice}
    </Notice>
  );
}
