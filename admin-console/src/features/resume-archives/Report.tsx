import type { ArchiveDto, ArchiveFileDto } from '@firstday/backend/api';
import { TablePagination } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { api } from '../../api/http';
import { CountsCard } from '../../ui/list/Counts';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { LoadFailure } from '../../ui/LoadFailure';
import { RecordLink } from '../../ui/RecordLink';
import { StatusTag } from '../../ui/StatusTag';
import { filesIn, OUTCOME } from './zips';

type Outcome = ArchiveFileDto['outcome'];

const PER_PAGE = 50;
const OUTCOMES = Object.keys(OUTCOME) as Outcome[];

/** What became of each file. The outcome and the page are in the address, so that Back keeps the place. */
export function Report({ zip }: { zip: ArchiveDto }) {
  const [search, setSearch] = useSearchParams();
  const outcome = OUTCOMES.find((one) => one === search.get('outcome'));
  const total = outcome ? zip.counts[outcome] : filesIn(zip);
  const lastPage = Math.max(0, Math.ceil(total / PER_PAGE) - 1);
  const page = Math.min(Math.abs(parseInt(search.get('page') ?? '')) || 0, lastPage);
  const files = useQuery({
    queryKey: ['zips', 'files', zip.id, zip.counts, outcome, page],
    queryFn: () =>
      api.get('/api/admin/archive-files', {
        query: {
          filter: JSON.stringify({ archiveId: zip.id, outcome }),
          sort: '["id","ASC"]',
          range: JSON.stringify([page * PER_PAGE, (page + 1) * PER_PAGE - 1]),
        },
      }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const shown = OUTCOMES.filter((one) => one !== 'pending' || zip.counts.pending > 0);
  return (
    <>
      <CountsCard
        label="Files by outcome"
        counts={shown.map((status) => ({
          status,
          tag: OUTCOME[status],
          count: zip.counts[status],
        }))}
        chosen={outcome}
        onChoose={(chosen) => setSearch(chosen ? { outcome: chosen } : {})}
      />
      {files.error && <LoadFailure error={files.error} retry={files.refetch} />}
      {files.data && files.data.length > 0 && (
        <Feed>
          {files.data.map(({ id, path, reason, candidate, outcome: its }) => (
            <FeedLine
              key={id}
              title={path}
              detail={
                <>
                  {candidate && (
                    <RecordLink resource="candidates" id={candidate.id}>
                      {candidate.fullName}
                    </RecordLink>
                  )}
                  {candidate && reason && ' · '}
                  {reason}
                </>
              }
            >
              <StatusTag labels={OUTCOME} value={its} />
            </FeedLine>
          ))}
        </Feed>
      )}
      {lastPage > 0 && (
        <TablePagination
          component="nav"
          aria-label="Pages"
          data-repeatable
          count={total}
          page={page}
          rowsPerPage={PER_PAGE}
          rowsPerPageOptions={[]}
          onPageChange={(_, next) => setSearch({ ...(outcome && { outcome }), page: String(next) })}
        />
      )}
    </>
  );
}
