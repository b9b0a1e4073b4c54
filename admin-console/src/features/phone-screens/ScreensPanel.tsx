import { Link } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link as RouterLink } from 'react-router-dom';
import { api } from '../../api/http';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { reviewPath } from '../review/address';
import { ScreenSummary } from './ScreenSummary';

/** A candidate's screens, for every role. */
export function ScreensPanel({ candidateId: id }: { candidateId: number }) {
  const {
    data = [],
    error,
    refetch,
  } = useQuery({
    queryKey: ['candidates', 'getOne', id, 'phone-screens'],
    queryFn: () => api.get('/api/admin/candidates/{id}/phone-screens', { path: { id } }),
  });
  if (!error && data.length === 0) return null;
  return (
    <Panel title="Phone screens">
      {error && <LoadFailure error={error} retry={refetch} />}
      {data.map((screen) => (
        <ScreenSummary key={screen.applicationId} screen={screen}>
          {screen.isCurrent && (
            <Link
              component={RouterLink}
              to={reviewPath(screen.jobRoleId, { stage: screen.stage, at: screen.applicationId })}
              variant="body2"
              sx={{ display: 'inline-block', mb: 1 }}
            >
              Open in the review queue
            </Link>
          )}
        </ScreenSummary>
      ))}
    </Panel>
  );
}
