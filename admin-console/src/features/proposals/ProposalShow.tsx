import type { ProposalDto } from '@firstday/backend/api';
import { describeGuarantee, describePaymentTime } from '@firstday/backend/contract-terms';
import { formatCalendarDate } from '@firstday/backend/dates';
import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { Download, ExternalLink } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { LinkToCopy } from '../../ui/LinkToCopy';
import { Page } from '../../ui/Page';
import { useSetParameter } from '../../ui/panel/usePanel';
import { EditButton } from '../../ui/record/EditButton';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { RecordColumns } from '../../ui/record/RecordColumns';
import { RecordPage } from '../../ui/record/RecordPage';
import { RecordLink } from '../../ui/RecordLink';
import { formatDate } from '../../ui/time';
import { History } from '../activity/History';
import { ConversationsPanel } from '../conversations/ConversationsPanel';
import { RecordEmail } from '../conversations/RecordEmail';
import { WriteButton } from '../conversations/WriteButton';
import { FollowUpPanel } from '../follow-ups/FollowUpPanel';
import { Delivery } from '../outbox/Delivery';
import { DeliveryTag } from '../outbox/DeliveryTag';
import { RelatedMail } from '../outbox/RelatedMail';
import { DeleteProposal } from './DeleteProposal';
import { EngagementPanel } from './EngagementPanel';
import { feeOf, numberOf } from './format';
import { HeldDialog } from './HeldDialog';
import { ProposalNotices } from './ProposalNotices';
import { ProposalTags } from './ProposalTags';
import { RemindersPanel } from './RemindersPanel';
import { RenewButton } from './RenewButton';
import { ReplaceLinkButton } from './ReplaceLinkButton';
import { SendButton } from './SendButton';
import { SignaturePanel } from './SignaturePanel';
import { Versions } from './Versions';

export const ProposalShow = () => (
  <RecordPage resource="proposals" noun="proposal">
    {(proposal) => <Proposal proposal={proposal} />}
  </RecordPage>
);

function Proposal({ proposal }: { proposal: ProposalDto }) {
  const [search] = useSearchParams();
  const set = useSetParameter();
  const { id, status, version, mail, signature } = proposal;
  const isSigned = status === 'signed';
  const actions = (
    <>
      {(status === 'draft' || status === 'sent') && <SendButton proposal={proposal} />}
      {(status === 'expired' || status === 'declined') && <RenewButton proposal={proposal} />}
      <Button
        href={`/api/proposals/${id}/pdf`}
        download
        disabled={proposal.sealStatus === 'delayed'}
        {...(isSigned && { variant: 'contained', color: 'secondary' })}
      >
        <Download /> Download PDF
      </Button>
      <Button href={`/proposal/${proposal.token}`} target="_blank">
        <ExternalLink /> View Proposal
      </Button>
      <WriteButton target={{ type: 'proposal', id: proposal.id }} label="Write" />
      {!isSigned && <EditButton />}
      <DeleteProposal proposal={proposal} />
    </>
  );
  return (
    <Page
      title={numberOf(proposal)}
      subtitle={proposal.clientName}
      badge={
        <>
          <ProposalTags proposal={proposal} />
          {status === 'sent' && mail && mail.status !== 'sent' && (
            <DeliveryTag mail={mail} noun="Email" />
          )}
        </>
      }
      back={{ to: '/proposals', label: 'Proposals' }}
      actions={actions}
    >
      <RecordColumns
        notices={<ProposalNotices proposal={proposal} />}
        side={<Details proposal={proposal} />}
      >
        {signature && (
          <SignaturePanel signature={signature} isSealed={proposal.sealStatus === 'sealed'} />
        )}
        {version > 1 && <Versions key={version} proposal={proposal} />}
        <ConversationsPanel about={{ type: 'proposal', id: proposal.id }} />
        <History type="proposal" id={id} takesNotes={!isSigned} />
      </RecordColumns>
      {search.has('held') && (
        <HeldDialog proposal={proposal} onClose={() => set('held', undefined)} />
      )}
    </Page>
  );
}

function Details({ proposal }: { proposal: ProposalDto }) {
  const { clientCompanyId, clientName, contactEmail, document, expiresAt, jobRoleId, values } =
    proposal;
  return (
    <>
      <Panel title="Details">
        <Facts
          facts={[
            [
              'Client',
              clientCompanyId ? (
                <RecordLink resource="clients" id={clientCompanyId}>
                  {clientName}
                </RecordLink>
              ) : (
                clientName
              ),
            ],
            [
              'Lead',
              proposal.leadId && (
                <RecordLink resource="leads" id={proposal.leadId}>
                  View lead
                </RecordLink>
              ),
            ],
            ['Contact', proposal.contactPerson],
            [
              'Email',
              contactEmail && (
                <RecordEmail about={{ type: 'proposal', id: proposal.id }} email={contactEmail} />
              ),
            ],
            [
              'Role',
              jobRoleId ? (
                <RecordLink resource="roles" id={jobRoleId}>
                  {proposal.roleTitle}
                </RecordLink>
              ) : (
                proposal.roleTitle
              ),
            ],
            ['Amount', `${feeOf(proposal)} GST Inclusive`],
            ['Payment time', values && describePaymentTime(values.paymentTime)],
            ['Guarantee', values && describeGuarantee(values.guaranteeDays)],
            ['Validity', values && count(values.proposalValidityDays, 'day')],
            ['Campaign start', document && formatCalendarDate(document.campaignStart)],
            ['Delivery', proposal.mail && <Delivery mail={proposal.mail} />],
            ['Valid until', !proposal.signedAt && expiresAt && formatDate(expiresAt)],
            ['Version', proposal.version],
            ['Created', `${formatDate(proposal.createdAt)} by ${proposal.createdBy}`],
          ]}
        />
      </Panel>
      <FollowUpPanel type="proposal" id={proposal.id} />
      {proposal.status !== 'draft' && (
        <>
          <Panel title="Client’s link" action={<ReplaceLinkButton proposal={proposal} />}>
            <LinkToCopy url={proposal.publicUrl} label="Proposal link" />
          </Panel>
          <EngagementPanel proposal={proposal} />
        </>
      )}
      {['draft', 'sent'].includes(proposal.status) && <RemindersPanel proposal={proposal} />}
      <RelatedMail filter={{ proposalId: proposal.id }} />
    </>
  );
}
