import type { StaffDto } from '@firstday/backend/api';
import { Typography } from '@mui/material';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { useToast } from '../../ui/useToast';
import { HandOverInput, type HandOverValues, takerIn } from './HandOverInput';

interface DeactivateProps {
  member: StaffDto;
  isYou: boolean;
  onClose: () => void;
}

export function DeactivateDialog({ member, isYou, onClose }: DeactivateProps) {
  const { id, name, updatedAt } = member;
  const toast = useToast();
  async function save(values: HandOverValues) {
    const body = { isActive: false, handOverTo: takerIn(values), updatedAt };
    await api.put('/api/admin/staff/{id}', { path: { id }, body });
    toast.success(`${name} is deactivated`);
    onClose();
  }
  return (
    <FormDialog
      title={isYou ? 'Deactivate your own account?' : `Deactivate ${name}?`}
      intro={`${isYou ? 'You' : 'They'} will be signed out at once, and unable to sign in until an admin reactivates the account. Notes and history stay.`}
      label="Deactivate"
      isDestructive
      failure="Failed to update the account"
      submit={save}
      onClose={onClose}
    >
      <HandOverInput member={member} />
      <Typography variant="body2" color="textSecondary">
        The API keys, invitations and portal links that {isYou ? 'you' : 'they'} made stop working,
        and a client who signed in with one will need to ask for a new link.
      </Typography>
    </FormDialog>
  );
}
