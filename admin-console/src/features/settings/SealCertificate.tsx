import { Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { formatDate } from '../../ui/time';

export function SealCertificate() {
  const { data, error, refetch } = useQuery({
    queryKey: ['seal-certificate'],
    queryFn: () => api.get('/api/admin/seal-certificate'),
  });
  return (
    <Panel title="The seal on signed agreements">
      {error && <LoadFailure error={error} retry={refetch} />}
      {data && (
        <Stack spacing={2}>
          <Facts
            facts={[
              ['Certificate', data.name],
              ['Expires', formatDate(data.expiresAt)],
              ['SHA-256', data.fingerprint],
            ]}
          />
          {data.isSelfSigned && (
            <Notice severity="info">
              This certificate is self-signed. PDF readers will say that an agreement is unchanged,
              but that they do not know who sealed it. To use one from a certificate authority, set
              SEAL_P12_FILE.
            </Notice>
          )}
        </Stack>
      )}
    </Panel>
  );
}
