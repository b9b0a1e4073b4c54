import type { GiveVerdictDto, InterviewDto } from '@firstday/backend/api';
import { REJECTION, REJECTIONS, VERDICT, VERDICTS } from '@firstday/backend/shortlists';
import { useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { ChoiceInput } from '../../ui/form/inputs/ChoiceInput';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { RadioInput } from '../../ui/form/inputs/RadioInput';
import { requiredText } from '../../ui/form/validators';

export function VerdictDialog({
  interview,
  onClose,
}: {
  interview: InterviewDto;
  onClose: () => void;
}) {
  return (
    <FormDialog<GiveVerdictDto>
      title={`What did ${interview.contactName} make of ${interview.candidateName}?`}
      intro="Meet again sends the candidate the client’s open times. Not for us moves them to Not proceeding, and mails them nothing."
      label="Save verdict"
      failure="Failed to record the verdict"
      defaultValues={{ verdict: interview.verdict }}
      submit={({ verdict, reason, comment }) =>
        api
          .put('/api/admin/interviews/{id}/verdict', {
            path: { id: interview.id },
            body: { verdict, reason: reason ?? undefined, comment },
          })
          .then(onClose)
      }
      onClose={onClose}
    >
      <RadioInput
        source="verdict"
        label="Verdict"
        choices={VERDICTS.map((id) => ({ id, name: VERDICT[id][0] }))}
        validate={requiredText('Choose a verdict')}
      />
      <Why />
    </FormDialog>
  );
}

const Why = () =>
  useWatch({ name: 'verdict' }) === 'no' && (
    <>
      <ChoiceInput
        source="reason"
        label="Why"
        choices={REJECTIONS.map((id) => ({ id, name: REJECTION[id] }))}
      />
      <LongInput
        source="comment"
        label="In their words, which they see in their portal"
        minRows={2}
      />
    </>
  );
