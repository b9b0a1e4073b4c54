import type { ProposalDto, SignatureDto } from '@firstday/backend/api';
import { formatCalendarDate, MINUTE } from '@firstday/backend/dates';
import { Button } from '@mui/material';
import { Download, ExternalLink } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { History } from '../activity/History';
import { RelatedMail } from '../outbox/parts';
import { Page } from '../ui/Page';
import { EditButton, Facts, Panel, RecordColumns, RecordPage } from '../ui/record/RecordPage';
import { PROPOSAL_STATUS } from '../ui/statuses';
import { StatusTag, Tag } from '../ui/Tag';
import { EmailLink, RecordLink, When } from '../ui/text';
import { formatDate, formatDateTime } from '../ui/time';
import { DeleteProposal, RenewButton, ReplaceLinkButton } from './actions';
import { feeOf, numberOf } from './format';
import { HeldDialog, LinkToCopy, SendButton } from './sending';

export const ProposalShow = () => (
  <RecordPage<ProposalDto> noun="proposal" refetchInterval={MINUTE / 2}>
    {(proposal) => <Proposal proposal={proposal} />}
  </RecordPage>
);

function Proposal({ proposal }: { proposal: ProposalDto }) {
  const [search, setSearch] = useSearchParams();
  const { id, status, signature } = proposal;
  const isSigned = status === 'signed';
  const actions = (
    <>
      {(status === 'draft' || status === 'sent') && <SendButton proposal={proposal} />}
      {(status === 'expired' || status === 'declined') && <RenewButton proposal={proposal} />}
      <Button
        href={`/api/proposals/${id}/pdf`}
        download
        {...(isSigned && { variant: 'contained', color: 'secondary' })}
      >
        <Download /> Download PDF
      </Button>
      <Button href={`/proposal/${proposal.token}`} target="_blank">
        <ExternalLink /> View Proposal
      </Button>
      {!isSigned && <EditButton />}
      <DeleteProposal proposal={proposal} />
    </>
  );
  const badge = (
    <>
      <StatusTag looks={PROPOSAL_STATUS} value={status} />
      {proposal.archivedAt && <Tag>Archived</Tag>}
    </>
  );
  return (
    <Page
      title={numberOf(proposal)}
      subtitle={proposal.clientName}
      badge={badge}
      back={{ to: '/proposals', label: 'Proposals' }}
      actions={actions}
    >
      <RecordColumns side={<Details proposal={proposal} />}>
        {signature && <Signature signature={signature} />}
        <History type="proposal" id={id} takesNotes={!isSigned} />
      </RecordColumns>
      {search.has('held') && (
        <HeldDialog proposal={proposal} onClose={() => setSearch('', { replace: true })} />
      )}
    </Page>
  );
}

function Details({ proposal }: { proposal: ProposalDto }) {
  const { clientCompanyId, clientName, contactEmail, document, expiresAt, tracking } = proposal;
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
            ['Contact', proposal.contactPerson],
            ['Email', contactEmail && <EmailLink email={contactEmail} />],
            ['Role', proposal.roleTitle],
            ['Amount', `${feeOf(proposal)} GST Inclusive`],
            ['Campaign start', document && formatCalendarDate(document.campaignStart)],
            ['Valid until', !proposal.signedAt && expiresAt && formatDate(expiresAt)],
            ['Version', proposal.version],
            ['Created', `${formatDate(proposal.createdAt)} by ${proposal.createdBy}`],
          ]}
        />
      </Panel>
      {proposal.status !== 'draft' && (
        <>
          <Panel title="Client’s link" action={<ReplaceLinkButton proposal={proposal} />}>
            <LinkToCopy url={proposal.publicUrl} />
          </Panel>
          <Panel title="Engagement">
            <Facts
              facts={[
                ['Email opens', `${tracking.emailOpens} (approximate)`],
                ['Proposal views', tracking.proposalViews],
                [
                  'Last activity',
                  tracking.lastActivity ? <When at={tracking.lastActivity} /> : 'None yet',
                ],
              ]}
            />
          </Panel>
        </>
      )}
      <RelatedMail filter={{ proposalId: proposal.id }} />
    </>
  );
}

function Signature({ signature }: { signature: SignatureDto }) {
  return (
    <Panel title="Signature">
      <Facts
        facts={[
          ['Signed by', <strong>{signature.signerName}</strong>],
          ['Signed on', formatDateTime(signature.signedAt)],
          ['Version', signature.versionNumber],
          [
            'Link emailed to',
            signature.linkSentTo.join(', ') || 'Nobody: it was passed on some other way',
          ],
          ['IP address', signature.ipAddress],
          ['Browser', signature.userAgent],
          ['SHA-256', signature.documentSha256],
        ]}
      />
    </Panel>
  );
}
