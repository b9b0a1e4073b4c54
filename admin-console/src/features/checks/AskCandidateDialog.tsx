import type { AskForRefereesDto, CandidateDto } from '@firstday/backend/api';
import { REFERENCES } from '@firstday/backend/checks';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { useToast } from '../../ui/useToast';
import { newsOf } from './words';

const NUMBERS = Array.from({ length: REFERENCES.mostReferees }, (_, at) => ({
  id: at + 1,
  name: String(at + 1),
}));

interface AskCandidateProps {
  candidate: CandidateDto;
  wanted?: number;
  onClose: () => void;
}

export function AskCandidateDialog({ candidate, wanted = 2, onClose }: AskCandidateProps) {
  const toast = useToast();
  async function ask(body: AskForRefereesDto) {
    const { mail } = await api.post('/api/admin/candidates/{id}/reference-requests', {
      path: { id: candidate.id },
      body,
    });
    toast.success(newsOf(mail));
    onClose();
  }
  return (
    <FormDialog<AskForRefereesDto>
      title={`Ask ${candidate.fullName} for referees`}
      intro={`A link to name referees goes to ${candidate.email ?? ''}, and works for ${REFERENCES.linkDays} days. Each referee then gets a short form, and one reminder. No role or client is named.`}
      label="Send request"
      busyLabel="Sending..."
      failure="Failed to ask for referees"
      defaultValues={{ wanted }}
      submit={ask}
      onClose={onClose}
    >
      <OneOfInput source="wanted" label="How many referees" choices={NUMBERS} />
    </FormDialog>
  );
}
