import type { CurrentPasswordDto, StaffDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { Tag } from '../../ui/Tag';
import { useToast } from '../../ui/useToast';
import { CurrentPasswordInput } from '../auth/CurrentPasswordInput';

/** Whether an active member has two-step sign-in, and the way back in if they lose their phone. */
export function MemberTwoStep({ member, isYou }: { member: StaffDto; isYou: boolean }) {
  const { id, name, hasAuthenticator, needsTwoStep } = member;
  const toast = useToast();
  if (!hasAuthenticator) return <Tag tone={needsTwoStep ? 'warning' : 'neutral'}>No two-step</Tag>;

  const dialog = (close: () => void) => (
    <FormDialog<CurrentPasswordDto>
      title={`Reset two-step sign-in for ${name}?`}
      intro="This is for a lost phone. They are signed out, and can then sign in without a code and set it up again. Be sure that it is really them who asked. Enter your own password to go on."
      label="Reset"
      failure="Failed to reset two-step sign-in"
      submit={async (body) => {
        await api.post('/api/admin/staff/{id}/reset-two-step', { path: { id }, body });
        toast.success(`${name} can now sign in without a code`);
        close();
      }}
      onClose={close}
    >
      <CurrentPasswordInput />
    </FormDialog>
  );
  return (
    <>
      <Tag tone="success">Two-step</Tag>
      {!isYou && (
        <DialogButton size="small" aria-label={`Reset two-step for ${name}`} dialog={dialog}>
          Reset two-step
        </DialogButton>
      )}
    </>
  );
}
