import { useContext } from 'react';
import { ListContext } from 'react-admin';

/** What the list around a component is being searched for, if there is one. */
export function useSearchText(): string {
  const filters = useContext(ListContext)?.filterValues as { q?: unknown } | undefined;
  return typeof filters?.q === 'string' ? filters.q : '';
}
