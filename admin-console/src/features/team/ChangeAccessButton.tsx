import type { StaffDto } from '@firstday/backend/api';
import { type AccessLevel, can, type Permission } from '@firstday/backend/permissions';
import { useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { Notice } from '../../ui/Notice';
import { useToast } from '../../ui/useToast';
import { AccessLevelInput } from './AccessLevelInput';
import { HandOverInput, type HandOverValues, takerIn } from './HandOverInput';

interface MemberProps {
  member: StaffDto;
  isYou: boolean;
}

export const ChangeAccessButton = (props: MemberProps) => (
  <DialogButton
    size="small"
    aria-label={`Change access for ${props.member.name}`}
    dialog={(close) => <ChangeAccess {...props} onClose={close} />}
  >
    Change access
  </DialogButton>
);

function ChangeAccess({ member, isYou, onClose }: MemberProps & { onClose: () => void }) {
  const { id, name, role, updatedAt } = member;
  const toast = useToast();
  async function save(values: { role: AccessLevel } & HandOverValues) {
    const body = { role: values.role, handOverTo: takerIn(values), updatedAt };
    await api.put('/api/admin/staff/{id}', { path: { id }, body });
    toast.success(`${name} now has ${values.role} access`);
    onClose();
  }
  return (
    <FormDialog
      title={isYou ? 'Change your own access' : `Change access for ${name}`}
      intro="It applies at once, with no need to sign in again."
      label="Change access"
      failure="Failed to change the access level"
      defaultValues={{ role }}
      submit={save}
      onClose={onClose}
    >
      <AccessLevelInput />
      <Consequences member={member} isYou={isYou} />
    </FormDialog>
  );
}

function Consequences({ member, isYou }: MemberProps) {
  const from = member.role;
  const to = useWatch<{ role: AccessLevel }, 'role'>({ name: 'role' });
  const loses = (permission: Permission) => can(from, permission) && !can(to, permission);
  const they = isYou ? 'you' : 'they';
  const lines = [
    isYou && loses('team.manage') && 'Only another admin can undo this.',
    loses('team.manage') && `API keys and open invitations that ${they} made stop working.`,
    loses('portal.manage') &&
      `Portal links that ${they} made stop working, and a client who signed in with one will need a new link.`,
    loses('leads.manage') && `${isYou ? 'Your' : 'Their'} calendar feed is turned off.`,
  ].filter(Boolean);
  return (
    <>
      {lines.length > 0 && <Notice severity="warning">{lines.join(' ')}</Notice>}
      {to !== from && member.isActive && <HandOverInput member={member} level={to} />}
    </>
  );
}
