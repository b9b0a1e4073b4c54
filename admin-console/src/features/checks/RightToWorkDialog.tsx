import type { RecordRightToWorkDto } from '@firstday/backend/api';
import { CHECK_METHOD, WORK_RESULT } from '@firstday/backend/checks';
import { useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { DayInput } from '../../ui/form/inputs/DayInput';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { useAssignees, useProfile } from '../../ui/lookups';
import { todaysDate } from '../../ui/time';
import { useToast } from '../../ui/useToast';
import { choicesIn } from './words';

interface RightToWorkProps {
  candidateId: number;
  onClose: () => void;
}

export function RightToWorkDialog({ candidateId, onClose }: RightToWorkProps) {
  const toast = useToast();
  const staff = useAssignees();
  const me = useProfile().data?.id;

  async function save(check: RecordRightToWorkDto) {
    const body = check.result === 'none' ? { ...check, expiresOn: null } : check;
    await api.post('/api/admin/candidates/{id}/right-to-work-checks', {
      path: { id: candidateId },
      body,
    });
    toast.success('Check recorded');
    onClose();
  }
  return (
    <FormDialog<RecordRightToWorkDto>
      isRoomy
      title="Record a right-to-work check"
      label="Record check"
      failure="Failed to record the check"
      defaultValues={{ checkedOn: todaysDate(), checkedBy: staff.length > 0 ? me : undefined }}
      submit={save}
      onClose={onClose}
    >
      <InputRow>
        <OneOfInput source="result" label="Result" choices={choicesIn(WORK_RESULT)} />
        <Expiry />
      </InputRow>
      <OneOfInput source="method" label="How it was checked" choices={choicesIn(CHECK_METHOD)} />
      <InputRow>
        <OneOfInput source="checkedBy" label="Checked by" choices={staff} />
        <DayInput source="checkedOn" label="Checked on" />
      </InputRow>
      <LongInput
        source="note"
        label="Conditions or note"
        helperText="Such as a limit on hours. Leave out their nationality and document numbers."
        minRows={2}
      />
    </FormDialog>
  );
}

function Expiry() {
  if (useWatch({ name: 'result' }) === 'none') return null;
  return <DayInput source="expiresOn" label="Expiry, if any" validate={[]} />;
}
