import type { SetEmailSignatureDto } from '@firstday/backend/api';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { ActionForm } from '../../ui/form/ActionForm';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { useToast } from '../../ui/useToast';

const PATH = '/api/admin/profile/signature';

export function EmailSignature() {
  const toast = useToast();
  const { data, error, refetch } = useQuery({
    queryKey: ['signature'],
    queryFn: () => api.get(PATH),
  });
  async function save(body: SetEmailSignatureDto) {
    await api.put(PATH, { body });
    toast.success('Signature saved');
  }
  return (
    <Panel title="Email signature">
      {error && <LoadFailure error={error} retry={refetch} />}
      {data && (
        <ActionForm
          defaultValues={data}
          submit={save}
          label="Save Signature"
          failure="Failed to save your signature"
        >
          <LongInput source="signature" label="Ends each email that you write" />
        </ActionForm>
      )}
    </Panel>
  );
}
