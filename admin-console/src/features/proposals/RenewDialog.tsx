import type { ProposalDto, SendProposalDto } from '@firstday/backend/api';
import { api, messageOf } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { isEmail } from '../../ui/form/validators';
import { useToast } from '../../ui/useToast';
import { CopyNotice } from './CopyNotice';
import { ExampleSettingsWarning } from './ExampleSettingsWarning';
import { TermsWarning } from './TermsWarning';
import { feeOf } from './format';
import { useSendProposal } from './useSendProposal';
import { useValidity } from './useValidity';

export function RenewDialog({ proposal, onClose }: { proposal: ProposalDto; onClose: () => void }) {
  const send = useSendProposal();
  const toast = useToast();
  const validity = useValidity();
  async function renew({ to }: SendProposalDto) {
    await api.post('/api/admin/proposals/{id}/renew', { path: { id: proposal.id } });
    if (!to) toast.success(`Proposal renewed${validity}`);
    else
      await send(proposal, { to }).catch((error: unknown) =>
        toast.failure('Proposal renewed but email failed to send', messageOf(error)),
      );
  }
  return (
    <FormDialog<SendProposalDto>
      title={`Renew for ${proposal.clientName}`}
      intro={`${proposal.roleTitle} at ${feeOf(proposal)}, GST inclusive, with the terms now in Settings. The same link will be open for signing${validity}.`}
      defaultValues={{ to: proposal.contactEmail ?? proposal.sentTo }}
      label="Renew proposal"
      failure="Failed to renew proposal"
      submit={(values) => renew(values).then(onClose)}
      onClose={onClose}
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
      <TermsWarning />
    </FormDialog>
  );
}
