import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useDataProvider } from 'react-admin';
import { getOneQuery } from '../../api/queries';
import type { WholeInLists } from '../../api/resources';

const WHOLE_IN_LISTS: string[] = [
  'leads',
  'clients',
  'roles',
  'candidates',
  'applications',
  'invoices',
  'bookings',
  'placements',
] satisfies WholeInLists[];

/** A record's row in a list on screen, which live updates keep current. */
function listedIn(client: QueryClient, resource: string, id: number) {
  if (!WHOLE_IN_LISTS.includes(resource)) return undefined;
  return client
    .getQueryCache()
    .findAll({ queryKey: [resource, 'getList'], type: 'active' })
    .filter(({ state }) => state.status === 'success' && !state.isInvalidated)
    .flatMap(({ state: { data, dataUpdatedAt } }) => {
      const row = (data as { data: { id: number }[] }).data.find((one) => one.id === id);
      return row ? [{ row, updatedAt: dataUpdatedAt }] : [];
    })[0];
}

/** For a record that is being opened: its row stands in at once, and it is read again meanwhile. */
export function useLoadAhead() {
  const client = useQueryClient();
  const provider = useDataProvider();
  return (resource: string, id: number): void => {
    const query = getOneQuery(provider, resource, id);
    const listed = listedIn(client, resource, id);
    if (listed && listed.updatedAt > (client.getQueryState(query.queryKey)?.dataUpdatedAt ?? 0))
      client.setQueryData(query.queryKey, listed.row, { updatedAt: listed.updatedAt });
    // The record's page shares the call, and reports a failure.
    client.query(query).catch(() => undefined);
  };
}
