import type { CreateSequenceDto } from '@firstday/backend/api';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/http';
import { ActionForm } from '../../ui/form/ActionForm';
import { FormCard } from '../../ui/form/FormCard';
import { UnsavedGuard } from '../../ui/form/UnsavedGuard';
import { Page } from '../../ui/Page';
import { useToast } from '../../ui/useToast';
import { SequenceInputs } from './SequenceInputs';

const BLANK: CreateSequenceDto = {
  name: '',
  audience: 'lead',
  startsOn: 'by_hand',
  steps: [{ kind: 'email', waitDays: 0 }],
};

export function SequenceCreate() {
  const navigate = useNavigate();
  const toast = useToast();

  async function add(body: CreateSequenceDto) {
    const { id } = await api.post('/api/admin/sequences', { body });
    toast.success('Sequence added. It is off until you turn it on.');
    await navigate(`/sequences/${id}/show`, { replace: true });
  }

  return (
    <Page title="Add sequence">
      <FormCard>
        <ActionForm
          label="Add Sequence"
          failure="Failed to add sequence"
          defaultValues={BLANK}
          submit={add}
          onCancel={() => void navigate('/sequences')}
        >
          <UnsavedGuard />
          <SequenceInputs />
        </ActionForm>
      </FormCard>
    </Page>
  );
}
