import { FormDialog } from '../../ui/form/FormDialog';
import { NoteInput } from '../../ui/form/inputs/NoteInput';
import { requiredText } from '../../ui/form/validators';
import { useToast } from '../../ui/useToast';
import { type CheckIn, FAILURE, logCheckIn } from './check-in';

export function ConcernDialog({ onClose, ...props }: CheckIn & { onClose: () => void }) {
  const toast = useToast();
  async function save({ note }: { note: string }) {
    await logCheckIn(props, { outcome: 'concern', note });
    toast.success('Concern logged', 'A follow-up is set for the next business day.');
    onClose();
  }
  return (
    <FormDialog<{ note: string }>
      title={`${props.person.name} has a concern`}
      intro="Only staff see this. It sets a follow-up to ring them on the next business day."
      label="Log the concern"
      failure={FAILURE}
      submit={save}
      onClose={onClose}
    >
      <NoteInput
        source="note"
        resource="roles"
        label="What they said"
        validate={requiredText('Say what the concern is')}
        autoFocus
      />
    </FormDialog>
  );
}
