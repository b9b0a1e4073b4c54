import type { StaffDto } from '@firstday/backend/api';
import { describeWork } from '@firstday/backend/hand-over';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { useToast } from '../../ui/useToast';
import { HandOverInput, type HandOverValues, takerIn } from './HandOverInput';
import { useWork } from './useWork';

/** For someone who was deactivated with work still assigned to them. */
export function HandOverButton({ member }: { member: StaffDto }) {
  const { id, name } = member;
  const work = useWork(id).data;
  const toast = useToast();
  // Sequences and scheduled email stay theirs when nobody takes them, and hold nothing up.
  if (!work || describeWork({ ...work, sequences: 0, drafts: 0 }).length === 0) return null;
  const dialog = (close: () => void) => (
    <FormDialog
      title={`Hand over the work of ${name}`}
      label="Hand over"
      failure="Failed to hand the work over"
      submit={async (values: HandOverValues) => {
        const body = { handOverTo: takerIn(values) };
        await api.put('/api/admin/staff/{id}', { path: { id }, body });
        toast.success(`The work of ${name} is handed over`);
        close();
      }}
      onClose={close}
    >
      <HandOverInput member={member} />
    </FormDialog>
  );
  return (
    <DialogButton size="small" aria-label={`Hand over work of ${name}`} dialog={dialog}>
      Hand over work
    </DialogButton>
  );
}
