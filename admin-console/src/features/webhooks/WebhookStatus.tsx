import type { WebhookDto } from '@firstday/backend/api';
import type { Tone } from '@firstday/backend/brand';
import { Tag } from '../../ui/Tag';

const STATUSES: Record<WebhookDto['status'], [string, Tone]> = {
  active: ['Active', 'success'],
  failing: ['Failing', 'danger'],
  paused: ['Paused', 'neutral'],
  gone: ['Switched off', 'warning'],
};

export function WebhookStatus({ status }: Pick<WebhookDto, 'status'>) {
  const [label, tone] = STATUSES[status];
  return <Tag tone={tone}>{label}</Tag>;
}
