import { MessageShow } from './MessageShow';
import { OutboxList } from './OutboxList';

export const outbox = { name: 'outbox', list: OutboxList, show: MessageShow };
