import type { PhoneScriptDto } from '@firstday/backend/api';
import { SCRIPT_LIMITS } from '@firstday/backend/phone-screens';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { useToast } from '../../ui/useToast';

type Values = Pick<PhoneScriptDto, 'opening' | 'questions' | 'criteria'>;

interface Props {
  roleId: number;
  script: PhoneScriptDto;
  onClose: () => void;
}

export function ScriptDialog({ roleId, script, onClose }: Props) {
  const toast = useToast();
  const { opening, questions, criteria, updatedAt } = script;
  async function save(values: Values) {
    await api.put('/api/admin/job-roles/{id}/phone-script', {
      path: { id: roleId },
      body: { ...values, updatedAt },
    });
    toast.success('Phone script saved');
    onClose();
  }
  return (
    <FormDialog<Values>
      isRoomy
      title="Edit the phone script"
      intro="Answers and ratings that are already recorded keep the words that they were given under."
      defaultValues={{ opening, questions, criteria }}
      label="Save"
      failure="Failed to save the script"
      submit={save}
      onClose={onClose}
    >
      <LongInput source="opening" label="Opening" minRows={2} />
      <ListInput
        source="questions"
        label="Questions"
        separator={'\n'}
        minRows={4}
        helperText={`One on each line, up to ${SCRIPT_LIMITS.questions}. Results, pay, notice and availability are always asked.`}
      />
      <ListInput
        source="criteria"
        label="Scorecard"
        separator={'\n'}
        minRows={3}
        helperText={`One on each line, up to ${SCRIPT_LIMITS.criteria}. Each is rated from 1 to 5.`}
      />
    </FormDialog>
  );
}
