import { type QueryClient, useQuery, useQueryClient } from '@tanstack/react-query';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { api, statusOf } from '../../api/http';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { RecordFailure } from '../../ui/record/RecordFailure';
import { type Address, BEST_FIRST, idIn, readAddress, reviewPath } from './address';
import { Desk } from './Desk';
import { queueQuery, reviewQuery } from './queries';
import type { Run } from './run';

/** A run is kept in its history entry, so a reload or Back resumes it and a link starts afresh. */
export function ReviewPage() {
  const roleId = idIn(useParams().id);
  const location = useLocation();
  const saved = (location.state as { run?: Run } | null)?.run;
  const key = saved?.key ?? location.key;
  const address = readAddress(location.search);
  const queryClient = useQueryClient();

  const { data, error, refetch } = useQuery({
    queryKey: ['review-start', key],
    async queryFn() {
      const [role, start] = await Promise.all([
        api.get('/api/admin/job-roles/{id}', { path: { id: roleId } }),
        saved ?? begin(queryClient, roleId, address, key),
      ]);
      return { role, start };
    },
    staleTime: 'static',
    gcTime: 0,
  });

  if (error)
    return (
      <Page title="Review">
        <RecordFailure noun="role" error={error} retry={refetch} />
      </Page>
    );
  if (!data) return <Placeholder />;
  const { role, start } = data;
  if ('otherRoleId' in start)
    return <Navigate replace to={reviewPath(start.otherRoleId, address)} />;
  return <Desk key={key} role={role} start={start} />;
}

async function begin(
  client: QueryClient,
  roleId: number,
  address: Address,
  key: string,
): Promise<Run | { otherRoleId: number }> {
  const { sort = BEST_FIRST } = address;
  const fresh = { staleTime: 0 };
  // The desk says so if they have been deleted.
  const person = address.at
    ? await client.query({ ...reviewQuery(address.at), ...fresh }).then(
        ({ application }) => application,
        (error: unknown) => {
          if (statusOf(error) !== 404) throw error;
        },
      )
    : undefined;
  if (person && person.jobRoleId !== roleId) return { otherRoleId: person.jobRoleId };

  const stage = address.stage ?? person?.stage ?? 'new';
  const ids = await client.query({ ...queueQuery(roleId, stage, sort), ...fresh });
  const at = (person?.id ?? address.at) || (ids[0] ?? null);
  const order = at === null || ids.includes(at) ? ids : [at, ...ids];
  return { key, stage, sort, order, at, acts: [], placed: {}, skipped: [] };
}
