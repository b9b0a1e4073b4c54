import { useListContext } from 'react-admin';
import type { Choice } from '../choices';

export function useFilter(source: string) {
  const list = useListContext();
  const values = list.filterValues as Record<string, Choice['id'] | undefined>;
  const set = (value: Choice['id'] | undefined) => list.setFilters({ ...values, [source]: value });
  return [values[source], set] as const;
}
