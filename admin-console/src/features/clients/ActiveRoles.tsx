import type { ClientDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Tag } from '../../ui/Tag';

interface ClientProps {
  client: ClientDto;
}

export function ActiveRoles({ client: { activeRoles } }: ClientProps) {
  if (activeRoles === 0) return <Tag>No live roles</Tag>;
  const tone = activeRoles === 1 ? 'info' : activeRoles <= 3 ? 'success' : 'progress';
  return <Tag tone={tone}>{count(activeRoles, 'live role')}</Tag>;
}
