import type { ConnectStripeDto, StripeAccountDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { Notice } from '../../ui/Notice';
import { SecondaryText } from '../../ui/SecondaryText';
import { useToast } from '../../ui/useToast';
import { PasswordInput } from '../auth/PasswordInput';
import { SecretInput } from './SecretInput';

interface ConnectDialogProps {
  account?: StripeAccountDto;
  onClose: () => void;
}

export function ConnectDialog({ account, onClose }: ConnectDialogProps) {
  const toast = useToast();
  async function save(body: ConnectStripeDto) {
    await api.put('/api/admin/settings/stripe', { body });
    toast.success(account ? 'Stripe key replaced' : 'Stripe connected');
    onClose();
  }
  return (
    <FormDialog<ConnectStripeDto>
      isRoomy
      title={account ? 'Replace the Stripe key' : 'Connect Stripe'}
      intro="Clients will pay into the account that this key belongs to, so all staff are emailed. The key is stored encrypted, and never shown again."
      label={account ? 'Replace key' : 'Connect'}
      failure="Failed to connect Stripe"
      submit={save}
      onClose={onClose}
    >
      <SecondaryText>
        Make a restricted key under API keys in Stripe’s dashboard. Let it write Checkout Sessions
        and Webhook Endpoints, and read Payment Intents, Charges, Refunds and Disputes. A secret key
        works too.
      </SecondaryText>
      {account && !account.isLive && (
        <Notice severity="info">
          A live key, or another account’s, reverses the test payments made so far.
        </Notice>
      )}
      {account?.isLive && account.unsettled.length > 0 && (
        <Notice severity="info">
          What is under way for {account.unsettled.join(', ')} is still followed, even if the new
          key is another account’s.
        </Notice>
      )}
      <SecretInput source="secretKey" label="Secret key" placeholder="rk_live_…" />
      <PasswordInput source="currentPassword" label="Your password" />
    </FormDialog>
  );
}
