import type { ProposalDto, SendProposalDto } from '@firstday/backend/api';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { isEmail, requiredText } from '../../ui/form/validators';
import { CopyNotice } from './CopyNotice';
import { ExampleWarning } from './ExampleWarning';
import { TermsWarning } from './TermsWarning';
import { feeOf } from './format';
import { useSendProposal } from './useSendProposal';
import { useValidity } from './useValidity';

export function SendDialog({ proposal, onClose }: { proposal: ProposalDto; onClose: () => void }) {
  const send = useSendProposal();
  const validity = useValidity();
  const isDraft = proposal.status === 'draft';
  return (
    <FormDialog<SendProposalDto>
      title={`Send to ${proposal.clientName}`}
      intro={`${proposal.roleTitle} at ${feeOf(proposal)}, GST inclusive. ${isDraft ? `It will be open for signing${validity}.` : 'Its expiry date stays the same.'}`}
      defaultValues={{ to: proposal.contactEmail ?? proposal.sentTo }}
      label="Send Proposal"
      busyLabel="Sending..."
      failure="Failed to send proposal"
      submit={(values) => send(proposal, values).then(onClose)}
      onClose={onClose}
    >
      <Input
        source="to"
        label="Send to"
        type="email"
        validate={[requiredText('Enter an email address'), isEmail]}
      />
      <CopyNotice proposal={proposal} />
      <ExampleWarning proposal={proposal} />
      {isDraft && <TermsWarning />}
    </FormDialog>
  );
}
