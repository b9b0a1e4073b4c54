import type { ResumeDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { useRecords } from '../../api/records';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';
import { listOf } from './listOf';

const FAILURE = 'Failed to change the resume';

const choose = ({ id }: ResumeDto, leavesShortlists: boolean) =>
  api.post('/api/admin/resumes/{id}/choose', { path: { id }, body: { leavesShortlists } });
const chosen = ({ name }: ResumeDto) => `${name} is their main resume`;

/** Asks first if the candidate is on a shortlist whose client gets another. */
export function MakeMain({ resume }: { resume: ResumeDto }) {
  const toast = useToast();
  const { data } = useRecords('matches', {
    filter: { candidateId: resume.candidateId },
    pagination: { page: 1, perPage: 100 },
  });
  const action = useAction(() => choose(resume, true), {
    failure: FAILURE,
    success: chosen(resume),
  });
  const others = data?.filter(({ resumeId }) => resumeId !== resume.id);
  if (!others?.length) {
    return (
      <Button size="small" disabled={!others || action.isPending} onClick={() => action.mutate()}>
        Use this one
      </Button>
    );
  }
  const clients = listOf(others.map(({ clientName }) => clientName));
  return (
    <DialogButton
      size="small"
      dialog={(close) => (
        <FormDialog<{ isForClients: boolean }>
          title="Make this their main resume?"
          intro={`${resume.name} will go with them on new shortlists.`}
          label="Use this one"
          failure={FAILURE}
          defaultValues={{ isForClients: true }}
          submit={async ({ isForClients }) => {
            await choose(resume, !isForClients);
            toast.success(chosen(resume));
            close();
          }}
          onClose={close}
        >
          <FlagInput source="isForClients" label={`Give it to ${clients} too`} />
        </FormDialog>
      )}
    >
      Use this one
    </DialogButton>
  );
}
