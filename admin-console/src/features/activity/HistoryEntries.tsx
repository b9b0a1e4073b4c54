import type { ActivityDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { useState } from 'react';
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
  atFirst = Infinity,
}: HistorySubject & { kind?: ActivityDto['kind']; atFirst?: number }) {
  const [most, setMost] = useState(atFirst);
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteRecords('activity', {
    filter: { [FILTERS[type]]: id, kind },
    sort: { field: 'createdAt', order: 'DESC' },
    pagination: { page: 1, perPage: 25 },
  });
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (!data) return <Placeholder />;
  const entries = data.pages.flatMap((page) => page.data);
  const isFolded = entries.length > most;
  const showEarlier = () => (isFolded ? setMost(Infinity) : void fetchNextPage());
  return (
    <>
      <Timeline entries={entries.slice(0, most)} here={type} />
      {(isFolded || hasNextPage) && (
        <Button size="small" sx={{ mt: 2 }} onClick={showEarlier}>
          Show earlier
        </Button>
      )}
    </>
  );
}
