import { useListContext } from 'react-admin';
import { useProfile } from '../../lookups';
import type { Choice } from '../../choices';

export const NOBODY = 'nobody';

/** The owner that a list is filtered by: a colleague's id, `NOBODY`, or undefined for everyone. */
export function useOwnerFilter(source: string) {
  const list = useListContext();
  const values = list.filterValues as Record<string, Choice['id'] | null | undefined>;
  const given = values[source];
  const isNobody = given === null || JSON.stringify(given) === '[null]';
  return {
    me: useProfile().data?.id,
    owner: isNobody ? NOBODY : given,
    // In a list, as react-admin drops a bare null from the address.
    choose: (owner: Choice['id'] | undefined) =>
      list.setFilters({ ...values, [source]: owner === NOBODY ? [null] : owner }),
  };
}

/** For a list's counts, which follow its owner. They take one, where an address may name several. */
export function useOwnerQuery(): { assignedTo?: string } {
  const { owner } = useOwnerFilter('assignedTo');
  return typeof owner === 'number' || owner === NOBODY ? { assignedTo: String(owner) } : {};
}
