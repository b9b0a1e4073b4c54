import { onDemand } from '../../ui/onDemand';

const MessageShow = onDemand(() => import('./MessageShow'), 'MessageShow');
const OutboxList = onDemand(() => import('./OutboxList'), 'OutboxList');

export const outbox = { name: 'outbox', list: OutboxList, show: MessageShow };
