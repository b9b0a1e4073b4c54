import type { DeliveryDto } from '@firstday/backend/api';
import { Tag } from '../../ui/Tag';
import { DELIVERY_STATUS } from './delivery-status';
import { useFollowDelivery } from './useFollowDelivery';

/** With a noun, it reads as in "Reminder sent". */
export function DeliveryTag({ mail, noun }: { mail: DeliveryDto; noun?: string }) {
  useFollowDelivery(mail);
  const [label, tone] = DELIVERY_STATUS[mail.status];
  return <Tag tone={tone}>{noun ? `${noun} ${label.toLowerCase()}` : label}</Tag>;
}
