import type { SigningSecretDto, StripeAccountDto } from '@firstday/backend/api';
import { STRIPE_EVENTS } from '@firstday/backend/stripe';
import { Stack, Typography } from '@mui/material';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { LinkToCopy } from '../../ui/LinkToCopy';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDateTime } from '../../ui/time';
import { useToast } from '../../ui/useToast';
import { PasswordInput } from '../auth/PasswordInput';
import { SecretInput } from './SecretInput';

export function WebhookPanel({ account, url }: { account: StripeAccountDto; url: string }) {
  const { hasWebhook, webhookAt, endpointFailure } = account;
  const paste = (
    <DialogButton size="small" dialog={(close) => <SecretDialog url={url} onClose={close} />}>
      {hasWebhook ? 'Replace signing secret' : 'Add signing secret'}
    </DialogButton>
  );
  return (
    <Panel title="Webhook" action={paste}>
      <Stack spacing={1.5}>
        <SecondaryText>
          {hasWebhook
            ? 'Stripe tells Firstday of each payment and refund at once. Firstday also asks every few minutes, in case word is lost.'
            : 'There is none, so Firstday asks Stripe every few minutes. Nothing is missed, but a payment or refund can show up to an hour late.'}
        </SecondaryText>
        <Facts
          facts={
            hasWebhook
              ? [['Last heard', webhookAt ? formatDateTime(webhookAt) : 'Nothing yet']]
              : [['Why', endpointFailure && `It could not be made for you. ${endpointFailure}.`]]
          }
        />
      </Stack>
    </Panel>
  );
}

function SecretDialog({ url, onClose }: { url: string; onClose: () => void }) {
  const toast = useToast();
  async function save(body: SigningSecretDto) {
    await api.put('/api/admin/settings/stripe/signing-secret', { body });
    toast.success('Signing secret saved');
    onClose();
  }
  return (
    <FormDialog<SigningSecretDto>
      isRoomy
      title="Webhook signing secret"
      intro="In Stripe’s dashboard, add a webhook endpoint with this address and these events. Then paste its signing secret."
      label="Save secret"
      failure="Failed to save the signing secret"
      submit={save}
      onClose={onClose}
    >
      <LinkToCopy url={url} label="Webhook address" noun="Address" />
      <Typography component="ul" variant="body2" sx={{ m: 0, pl: 2.5, overflowWrap: 'anywhere' }}>
        {STRIPE_EVENTS.map((event) => (
          <li key={event}>{event}</li>
        ))}
      </Typography>
      <SecretInput source="signingSecret" label="Signing secret" placeholder="whsec_…" />
      <PasswordInput source="currentPassword" label="Your password" />
    </FormDialog>
  );
}
