import { count } from '@firstday/backend/text';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export const useBackups = (refetchInterval?: number) =>
  useQuery({
    queryKey: ['backups'],
    queryFn: () => api.get('/api/admin/backups'),
    refetchInterval,
  });

/** The store is pruned once a day, after its next backup. */
const DAYS_TO_PRUNE = 2;

/** How long something that is deleted stays in backups, to end a sentence with. */
export function useBackupLife(): string {
  const { data } = useBackups();
  if (!data) return 'until they expire';
  const { store, nightsKept } = data;
  if (!store) return `for ${count(nightsKept, 'more night')}`;
  return `for up to ${Math.max(store.keepDays + DAYS_TO_PRUNE, nightsKept)} more days`;
}
