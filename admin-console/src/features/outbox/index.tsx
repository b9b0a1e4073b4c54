import { onDemand } from '../../ui/onDemand';
import { OutboxList } from './OutboxList';

const MessageShow = onDemand(() => import('./MessageShow'), 'MessageShow');

export const outbox = { name: 'outbox', list: OutboxList, show: MessageShow };
