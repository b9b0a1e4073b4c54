import type { ActivityDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { useInfiniteRecords } from '../../api/records';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { Timeline } from './Timeline';

const FILTERS = {
  lead: 'leadId',
  client: 'clientCompanyId',
  job_role: 'jobRoleId',
  candidate: 'candidateId',
  proposal: 'proposalId',
  invoice: 'invoiceId',
};

export interface HistorySubject {
  type: keyof typeof FILTERS;
  id: number;
}

export function HistoryEntries({
  type,
  id,
  kind,
}: HistorySubject & { kind?: ActivityDto['kind'] }) {
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteRecords('activity', {
    filter: { [FILTERS[type]]: id, kind },
    sort: { field: 'createdAt', order: 'DESC' },
    pagination: { page: 1, perPage: 25 },
  });
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (!data) return <Placeholder />;
  return (
    <>
      <Timeline entries={data.pages.flatMap((page) => page.data)} here={type} />
      {hasNextPage && (
        <Button size="small" sx={{ mt: 2 }} onClick={() => void fetchNextPage()}>
          Show earlier
        </Button>
      )}
    </>
  );
}
