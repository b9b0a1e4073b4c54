import type { QueryExecuteOptions, QueryKey } from '@tanstack/react-query';
import { matchPath } from 'react-router-dom';
import { dataProvider } from '../api/data-provider';
import { getListQuery, getOneQuery } from '../api/queries';
import { loadProfile, mayBeSignedIn } from '../features/auth/auth-provider';
import { todayQuery } from '../features/today/query';
import { ACTIVE_STAFF, profileQuery } from '../ui/lookups';
import { changesQuery } from './layout/useLiveUpdates';
import { queryClient } from './query-client';
import { fetchScreenAt } from './scripts-ahead';

/** What fails here is forgotten, so the screen asks for it again and reports that. */
function ask<Data, Key extends QueryKey>(query: QueryExecuteOptions<Data, Error, Data, Data, Key>) {
  const { queryKey } = query;
  queryClient.query(query).catch(() => queryClient.removeQueries({ queryKey, type: 'inactive' }));
}

/** Asks at once for what the first screen needs, which would otherwise ask for each in turn. */
export function startLoading(): void {
  if (!mayBeSignedIn()) return;
  loadProfile().then(
    (profile) => queryClient.setQueryData(profileQuery.queryKey, profile),
    () => undefined,
  );
  ask(getOneQuery(dataProvider, 'settings', 'business'));
  ask(changesQuery);
  if (matchPath('/admin', location.pathname)) ask(todayQuery);
  ask(getListQuery(dataProvider, 'staff', ACTIVE_STAFF));
  fetchScreenAt(location.pathname);
}
