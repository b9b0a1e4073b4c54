import type { RecordsDto } from '@firstday/backend/api';
import { useCan } from '../../ui/useCan';

const RESOURCES: Partial<Record<RecordsDto['list'], string>> = {
  'job-roles': 'roles',
  'client-companies': 'clients',
};

/** Where a figure's records are listed. There is no link to none, or to a list that is not allowed. */
export function useRecordsLink({ count, list, filter }: RecordsDto, name: string) {
  const resource = RESOURCES[list] ?? list;
  const canOpen = useCan('show', resource);
  if (count === 0 || !canOpen) return undefined;
  const named = Array.isArray(filter.id) ? filter.id.length : count;
  return {
    to: `/${resource}?filter=${encodeURIComponent(JSON.stringify(filter))}`,
    state: { figure: named < count ? `${name} (the newest ${named})` : name },
  };
}
