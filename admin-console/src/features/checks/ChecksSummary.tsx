import type { ChecksDto } from '@firstday/backend/api';
import { WORK_STATUS } from '@firstday/backend/checks';
import { count } from '@firstday/backend/text';
import { Link, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { LoadFailure } from '../../ui/LoadFailure';
import { StatusTag } from '../../ui/StatusTag';
import { useChecks } from './useChecks';
import { expiryOf } from './words';

function tallyOf({ referees, referenceRequests, documents }: ChecksDto) {
  const those = (status: string) => referees.filter((one) => one.status === status).length;
  const parts = [
    those('given') > 0 && count(those('given'), 'reference'),
    those('waiting') > 0 && `${count(those('waiting'), 'referee')} yet to answer`,
    those('declined') > 0 && `${count(those('declined'), 'referee')} declined`,
    referenceRequests.some(({ status }) => status === 'waiting') && 'Asked to name referees',
    documents.length > 0 && count(documents.length, 'document'),
  ].filter(Boolean);
  return parts.length > 0 ? parts.join(' · ') : 'No references or documents';
}

/** It keeps its height while it loads, so that nothing jumps as the queue moves on. */
export function ChecksSummary({ candidateId }: { candidateId: number }) {
  const { data, error, refetch } = useChecks(candidateId);
  if (error && !data) return <LoadFailure error={error} retry={refetch} />;
  return (
    <Typography component="div" variant="body2" sx={{ minHeight: 48, lineHeight: '24px' }}>
      {data && (
        <>
          <div>
            Right to work <StatusTag labels={WORK_STATUS} value={data.rightToWork} />{' '}
            {expiryOf(data)}
          </div>
          <Link
            component={RouterLink}
            to={`/candidates/${candidateId}/show`}
            sx={{ display: 'inline-block' }}
          >
            {tallyOf(data)}
          </Link>
        </>
      )}
    </Typography>
  );
}
