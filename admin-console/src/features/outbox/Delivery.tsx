import type { DeliveryDto } from '@firstday/backend/api';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDateTime } from '../../ui/time';
import { DeliveryTag } from './DeliveryTag';

/** For a list of facts. */
export const Delivery = ({ mail }: { mail: DeliveryDto }) => (
  <>
    <DeliveryTag mail={mail} />
    <SecondaryText>
      To {mail.recipient}
      {mail.sentAt && `, ${formatDateTime(mail.sentAt)}`}
    </SecondaryText>
  </>
);
