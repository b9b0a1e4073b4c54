import type { ProposalDto, SendProposalDto, SentProposalDto } from '@firstday/backend/api';
import { Link, Typography } from '@mui/material';
import { RotateCw, Send } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { Link as RouterLink, useNavigate } from 'react-router-dom';
import { api, messageOf } from '../../api/http';
import { LinkToCopy } from '../../ui/copying';
import { DialogButton } from '../../ui/DialogButton';
import { DoneDialog } from '../../ui/DoneDialog';
import { FormDialog } from '../../ui/form/ActionForm';
import { Input, isEmail, needs } from '../../ui/form/inputs';
import { Notice } from '../../ui/states';
import { useToast } from '../../ui/Toasts';
import { ExampleSettingsWarning, ExampleWarning } from './ExampleWarning';
import { feeOf } from './format';

/** Mails a proposal. If the mail is held, it leads to the proposal's page, which offers the link. */
export function useSend() {
  const toast = useToast();
  const navigate = useNavigate();
  return async ({ id }: ProposalDto, body: SendProposalDto = {}) => {
    const { delivery, message } = await api<SentProposalDto>(
      'POST',
      `admin/proposals/${id}/send-email`,
      body,
    );
    if (delivery === 'held') await navigate(`/proposals/${id}/show?held`, { replace: true });
    else toast.success(message);
    return delivery;
  };
}

/** Sending to another address is not how the contact's is corrected. */
function CopyNotice({ proposal: { id, contactPerson, contactEmail } }: { proposal: ProposalDto }) {
  const to = useWatch<SendProposalDto, 'to'>({ name: 'to' })?.trim().toLowerCase();
  if (!to || !contactEmail || to === contactEmail) return null;
  return (
    <Notice severity="info">
      This sends a copy. The signed agreement still goes to {contactPerson ?? 'the contact'} at{' '}
      {contactEmail}. If that address is wrong,{' '}
      <Link component={RouterLink} to={`/proposals/${id}`} color="inherit" underline="always">
        correct it first
      </Link>
      .
    </Notice>
  );
}

export function SendButton({ proposal, size }: { proposal: ProposalDto; size?: 'small' }) {
  const send = useSend();
  const isDraft = proposal.status === 'draft';
  const dialog = (close: () => void) => (
    <FormDialog<SendProposalDto>
      title={`Send to ${proposal.clientName}`}
      intro={`${proposal.roleTitle} at ${feeOf(proposal)}, GST inclusive. ${isDraft ? 'It will be open for signing for 30 days.' : 'Its expiry date stays the same.'}`}
      defaultValues={{ to: proposal.contactEmail ?? proposal.sentTo }}
      label="Send Proposal"
      busyLabel="Sending..."
      failure="Failed to send proposal"
      submit={(values) => send(proposal, values).then(close)}
      onClose={close}
    >
      <Input
        source="to"
        label="Send to"
        type="email"
        validate={[needs('Enter an email address'), isEmail]}
      />
      <CopyNotice proposal={proposal} />
      <ExampleWarning proposal={proposal} />
    </FormDialog>
  );
  return (
    <DialogButton
      size={size}
      {...(isDraft && { variant: 'contained', color: 'secondary' })}
      dialog={dialog}
    >
      <Send /> {isDraft ? 'Send Proposal' : 'Send again'}
    </DialogButton>
  );
}

export function RenewButton({ proposal, size }: { proposal: ProposalDto; size?: 'small' }) {
  const send = useSend();
  const toast = useToast();
  async function renew({ to }: SendProposalDto) {
    await api('POST', `admin/proposals/${proposal.id}/renew`);
    if (!to) toast.success('Proposal renewed for 30 days');
    else
      await send(proposal, { to }).catch((error: unknown) =>
        toast.failure('Proposal renewed but email failed to send', messageOf(error)),
      );
  }
  const dialog = (close: () => void) => (
    <FormDialog<SendProposalDto>
      title={`Renew for ${proposal.clientName}`}
      intro={`${proposal.roleTitle} at ${feeOf(proposal)}, GST inclusive, with the terms now in Settings. The same link will be open for signing for 30 days.`}
      defaultValues={{ to: proposal.contactEmail ?? proposal.sentTo }}
      label="Renew proposal"
      failure="Failed to renew proposal"
      submit={(values) => renew(values).then(close)}
      onClose={close}
    >
      <Input
        source="to"
        label="Email it to"
        type="email"
        helperText="Leave blank to renew it without an email."
        validate={isEmail}
      />
      <CopyNotice proposal={proposal} />
      <ExampleSettingsWarning />
    </FormDialog>
  );
  return (
    <DialogButton size={size} variant="contained" color="secondary" dialog={dialog}>
      <RotateCw /> Renew
    </DialogButton>
  );
}

export const HeldDialog = ({
  proposal,
  onClose,
}: {
  proposal: ProposalDto;
  onClose: () => void;
}) => (
  <DoneDialog title="The email was held, not sent" onClose={onClose}>
    <Typography>
      No mail server is set, so the message is waiting in the Outbox. The proposal is open for
      signing: give {proposal.contactPerson ?? 'the client'} this link yourself.
    </Typography>
    <LinkToCopy url={proposal.publicUrl} label="Proposal link" />
  </DoneDialog>
);
