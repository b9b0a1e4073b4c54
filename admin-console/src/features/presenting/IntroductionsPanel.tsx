import { LIMITS } from '@firstday/backend/limits';
import { INTRODUCTION_KIND } from '@firstday/backend/shortlists';
import { Button } from '@mui/material';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { useRecords } from '../../api/records';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { formatDateTime } from '../../ui/time';
import { useCan } from '../../ui/useCan';

const SHOWN = 5;

/** Who was put before which client, and when they looked. It supports a fee if they hire around the agency. */
export function IntroductionsPanel({
  filter,
}: {
  filter: { candidateId: number } | { clientCompanyId: number };
}) {
  const canList = useCan('list', 'introductions');
  const canExport = useCan('export', 'introductions');
  const [perPage, setPerPage] = useState(SHOWN);
  const {
    data,
    total = 0,
    error,
    refetch,
  } = useRecords(
    'introductions',
    { filter, pagination: { page: 1, perPage }, sort: { field: 'createdAt', order: 'DESC' } },
    { enabled: canList, placeholderData: (before) => before },
  );
  if (!error && total === 0) return null;
  const file = `/api/admin/introductions/export?filter=${encodeURIComponent(JSON.stringify(filter))}`;
  return (
    <Panel
      title="Introductions"
      action={
        canExport && (
          <Button size="small" href={file} download>
            <Download /> Export
          </Button>
        )
      }
    >
      {error && <LoadFailure error={error} retry={refetch} />}
      {data?.map((one) => (
        <RelatedLine
          key={one.id}
          {...('candidateId' in filter
            ? { resource: 'clients', id: one.clientCompanyId, name: one.clientName }
            : { resource: 'candidates', id: one.candidateId, name: one.candidateName })}
          detail={`${INTRODUCTION_KIND[one.kind]}${one.actorName ? ` by ${one.actorName}` : ''}, for ${one.roleTitle}, ${formatDateTime(one.createdAt)}. ${one.detail ?? ''}`}
        />
      ))}
      {total > perPage && perPage < LIMITS.pageMax && (
        <Button
          size="small"
          variant="text"
          onClick={() => setPerPage(Math.min(perPage + 45, LIMITS.pageMax))}
        >
          Show more of {total.toLocaleString('en-AU')}
        </Button>
      )}
    </Panel>
  );
}
