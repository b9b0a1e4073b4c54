import type { DeliveryDto } from '@firstday/backend/api';
import type { StatusLabels } from '../../ui/choices';
import { MAIL_STATUS } from '../../ui/statuses';

export const DELIVERY_STATUS: StatusLabels<DeliveryDto['status']> = {
  ...MAIL_STATUS,
  discarded: ['Discarded', 'neutral'],
  withdrawn: ['Withdrawn', 'neutral'],
};

export const willNotArrive = ({ status }: DeliveryDto) =>
  ['failed', 'discarded', 'withdrawn'].includes(status);

export const pathOf = ({ id }: DeliveryDto) => `/outbox/${id}/show`;
