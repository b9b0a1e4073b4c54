import { Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { api } from '../../api/http';
import { useRecord, useRecords } from '../../api/records';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { Tag } from '../../ui/Tag';
import { hasAppliedSinceJudged } from '../applications/applied-since';
import { PlacedElsewhereNotice } from '../placements/PlacedElsewhereNotice';
import { rolePath } from '../roles/paths';
import type { PresentationPath } from './contents';
import { PresentForm } from './PresentForm';

function Warnings({
  path: { id: jobRoleId, candidateId },
  matchId,
}: {
  path: PresentationPath;
  matchId: number | null;
}) {
  const application = useRecords('applications', {
    filter: { jobRoleId, candidateId, isCurrent: true },
  }).data?.[0];
  const match = useRecord('matches', { id: matchId ?? 0 }, { enabled: matchId !== null }).data;
  return (
    <Stack spacing={1} sx={{ mb: 2, ':empty': { display: 'none' } }}>
      {application && hasAppliedSinceJudged(application) && (
        <Notice severity="warning">
          They applied again after you last moved them. Read their resume first, as it may have
          changed.
        </Notice>
      )}
      {match && <PlacedElsewhereNotice match={match} />}
    </Stack>
  );
}

export function PresentPage() {
  const params = useParams();
  const path = { id: Number(params.id), candidateId: Number(params.candidateId) };
  const role = useRecord('roles', { id: path.id });
  const { data, error, refetch } = useQuery({
    queryKey: ['presentation', path],
    queryFn: () => api.get('/api/admin/job-roles/{id}/presentations/{candidateId}', { path }),
    gcTime: 0,
  });
  const failure = error ?? role.error;
  return (
    <Page
      title={data ? `Present ${data.candidateName}` : 'Present a candidate'}
      subtitle={role.data && `For ${role.data.title} at ${role.data.clientCompany.companyName}`}
      badge={data?.sharedAt && <Tag tone="progress">The client can see them</Tag>}
      back={{ to: rolePath(path.id, 'shortlist'), label: 'Shortlist' }}
    >
      {data && !data.sharedAt && <Warnings path={path} matchId={data.matchId} />}
      {data && role.data ? (
        <PresentForm path={path} presentation={data} client={role.data.clientCompany.companyName} />
      ) : failure ? (
        <LoadFailure error={failure} retry={() => Promise.all([refetch(), role.refetch()])} />
      ) : (
        <Placeholder />
      )}
    </Page>
  );
}
