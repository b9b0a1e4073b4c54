import { CheckboxGroupInput } from 'react-admin';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { GROUP_LABEL } from '../../ui/form/inputs/RadioInput';
import { useAssignees } from '../../ui/lookups';
import { useToast } from '../../ui/useToast';

const atLeastOne = (ids?: number[]) => (ids?.length ? undefined : 'Choose at least one person');

export function TurnsDialog({ staffIds, onClose }: { staffIds: number[]; onClose: () => void }) {
  const toast = useToast();
  async function save(body: { staffIds: number[] }) {
    await api.put('/api/admin/lead-turns', { body });
    toast.success('New leads will be assigned in turn');
    onClose();
  }
  return (
    <FormDialog
      title="Assign new leads in turn"
      intro="Each new lead from your site goes to the next of these people, who alone is alerted. Leave out anyone who is away."
      label="Save"
      failure="Failed to save the turns"
      defaultValues={{ staffIds: staffIds.toSorted((a, b) => a - b) }}
      submit={save}
      onClose={onClose}
    >
      <CheckboxGroupInput
        source="staffIds"
        label="Who takes turns"
        choices={useAssignees('leads')}
        row={false}
        margin="none"
        helperText={false}
        validate={atLeastOne}
        sx={{ '& .RaCheckboxGroupInput-label': GROUP_LABEL }}
      />
    </FormDialog>
  );
}
