import type { CurrentPasswordDto, StripeAccountDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { Notice } from '../../ui/Notice';
import { useToast } from '../../ui/useToast';
import { PasswordInput } from '../auth/PasswordInput';

interface DisconnectDialogProps {
  account: StripeAccountDto;
  onClose: () => void;
}

export function DisconnectDialog({
  account: { isLive, unsettled },
  onClose,
}: DisconnectDialogProps) {
  const toast = useToast();
  async function disconnect(body: CurrentPasswordDto) {
    await api.post('/api/admin/settings/stripe/disconnect', { body });
    toast.success('Stripe disconnected');
    onClose();
  }
  return (
    <FormDialog<CurrentPasswordDto>
      title="Disconnect Stripe?"
      intro={`Clients can then pay only by bank transfer, and all staff are emailed. ${
        isLive
          ? 'Later refunds and disputes in Stripe are not recorded here, unless you connect it again.'
          : 'Test payments are reversed.'
      }`}
      label="Disconnect"
      failure="Failed to disconnect Stripe"
      submit={disconnect}
      onClose={onClose}
    >
      {isLive && unsettled.length > 0 && (
        <Notice severity="info">
          What is under way for {unsettled.join(', ')} is followed until it settles. Do not revoke
          the key in Stripe before then.
        </Notice>
      )}
      <PasswordInput source="currentPassword" label="Your password" autoFocus />
    </FormDialog>
  );
}
