import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { api } from '../../api/http';
import { useRecord } from '../../api/records';
import { LoadFailure } from '../../ui/LoadFailure';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { Tag } from '../../ui/Tag';
import { rolePath } from '../roles/paths';
import { PresentForm } from './PresentForm';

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
