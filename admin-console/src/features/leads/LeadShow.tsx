import type { LeadDto } from '@firstday/backend/api';
import { labelOf, TIMELINES } from '@firstday/backend/enquiry-options';
import { Button } from '@mui/material';
import { Building2 } from 'lucide-react';
import { use } from 'react';
import { Link } from 'react-router-dom';
import { calleeOf } from '../../ui/callee';
import { Can } from '../../ui/Can';
import { Page } from '../../ui/Page';
import { InPanel } from '../../ui/panel/usePanel';
import { AssigneeSelect } from '../../ui/record/AssigneeSelect';
import { EditButton } from '../../ui/record/EditButton';
import { Facts } from '../../ui/record/Facts';
import { editorsOf } from '../../ui/record/in-place/editorsOf';
import { Panel } from '../../ui/record/Panel';
import { RecordColumns } from '../../ui/record/RecordColumns';
import { RecordPage } from '../../ui/record/RecordPage';
import { LEAD_SOURCE } from '../../ui/statuses';
import { TagEditor } from '../../ui/tags/TagEditor';
import { formatDateTime } from '../../ui/time';
import { Urgency } from '../../ui/Urgency';
import { History } from '../activity/History';
import { LeadCalls } from '../bookings/LeadCalls';
import { LogCallButton } from '../calls/LogCallButton';
import { PhoneFact } from '../calls/PhoneFact';
import { ConversationsPanel } from '../conversations/ConversationsPanel';
import { RecordEmail } from '../conversations/RecordEmail';
import { WriteButton } from '../conversations/WriteButton';
import { FollowUpPanel } from '../follow-ups/FollowUpPanel';
import { Delivery } from '../outbox/Delivery';
import { RelatedMail } from '../outbox/RelatedMail';
import { DuplicatesPanel } from '../people/merging/DuplicatesPanel';
import { PrivacyPanel } from '../people/privacy/PrivacyPanel';
import { CreateProposalButton } from '../proposals/CreateProposalButton';
import { RelatedProposals } from '../proposals/RelatedProposals';
import { SequencesPanel } from '../sequences/SequencesPanel';
import { SetAsideLeadNotice } from '../spam/SetAsideLeadNotice';
import { AttachButton } from './AttachButton';
import { ConvertButton } from './ConvertButton';
import { DeleteLead } from './DeleteLead';
import { LEAD_INPUTS } from './LeadInputs';
import { LeadStatus } from './LeadStatus';
import { LogEmailButton } from './LogEmailButton';
import { OtherContactsNotice } from './OtherContactsNotice';
import { RemindButton } from './RemindButton';

export const LeadShow = () => (
  <RecordPage resource="leads" noun="lead">
    {(lead) => <Lead lead={lead} />}
  </RecordPage>
);

function Lead({ lead }: { lead: LeadDto }) {
  const { field } = editorsOf(lead, LEAD_INPUTS);
  // In the panel's one column, what they asked for must not come last.
  const isInPanel = use(InPanel) !== undefined;
  const actions = (
    <>
      {lead.clientCompanyId ? (
        <Button component={Link} to={`/clients/${lead.clientCompanyId}/show`}>
          <Building2 /> View client
        </Button>
      ) : (
        <>
          <ConvertButton lead={lead} />
          <CreateProposalButton lead={lead} />
        </>
      )}
      <WriteButton target={{ type: 'lead', id: lead.id }} />
      <LogCallButton callee={calleeOf('lead', { ...lead, ...lead.waitingWriter })} />
      <RemindButton lead={lead} />
      <EditButton />
      <DeleteLead lead={lead} />
    </>
  );
  return (
    <Page
      title={lead.fullName}
      frameTitle={(heading) => field('fullName', 'Name', heading)}
      badge={<LeadStatus lead={lead} />}
      back={{ to: '/leads', label: 'Lead Pipeline' }}
      actions={actions}
    >
      <RecordColumns
        details={
          <>
            <SetAsideLeadNotice lead={lead} />
            <OtherContactsNotice lead={lead} />
            <Details lead={lead} />
          </>
        }
        first={
          <>
            {isInPanel && <History type="lead" id={lead.id} atFirst={4} />}
            <ConversationsPanel about={{ type: 'lead', id: lead.id }} />
          </>
        }
        side={
          <>
            <FollowUpPanel type="lead" id={lead.id} />
            <RelatedProposals filter={{ leadId: lead.id }} />
            <LeadCalls lead={lead} />
            <SequencesPanel type="lead" id={lead.id} />
            <RelatedMail filter={{ leadId: lead.id }} />
            <DuplicatesPanel id={lead.id} />
            <Can action="erase">
              <PrivacyPanel resource="leads" person={lead} />
            </Can>
          </>
        }
      >
        {!isInPanel && <History type="lead" id={lead.id} />}
      </RecordColumns>
    </Page>
  );
}

const originOf = ({ source, leadSource }: Pick<LeadDto, 'source' | 'leadSource'>) =>
  `${LEAD_SOURCE[source][0]} · ${leadSource}`;

function Details({ lead }: { lead: LeadDto }) {
  const { fact } = editorsOf(lead, LEAD_INPUTS);
  const origins = lead.laterSources.map(originOf);
  const later = origins.some((origin) => origin !== originOf(lead)) && origins.join('\n');
  const consent =
    lead.consentedAt &&
    `Given on ${formatDateTime(lead.consentedAt)} (${lead.consentSource ?? ''})`;
  return (
    <Panel title="Details" action={<LogEmailButton lead={lead} />}>
      <Facts
        facts={[
          fact('companyName', 'Company', lead.companyName),
          fact(
            'email',
            'Email',
            <RecordEmail about={{ type: 'lead', id: lead.id }} email={lead.email} />,
          ),
          fact('phone', 'Phone', lead.phone && <PhoneFact callee={calleeOf('lead', lead)} />),
          fact('urgencyScore', 'Urgency', <Urgency score={lead.urgencyScore} />),
          fact(
            'hiringTimeline',
            'Timeline',
            lead.hiringTimeline && labelOf(TIMELINES, lead.hiringTimeline),
          ),
          fact('source', later ? 'First source' : 'Source', originOf(lead)),
          ['Later sources', later],
          ['Assigned to', <AssigneeSelect record={lead} />],
          ['Tags', <TagEditor resource="leads" record={lead} />],
          [
            'Marketing',
            lead.unsubscribedAt
              ? `Unsubscribed on ${formatDateTime(lead.unsubscribedAt)}`
              : (consent ?? 'No consent given'),
          ],
          ['Reminder', lead.reminder && <Delivery mail={lead.reminder} />],
          ['Booked on', lead.bookedAt && formatDateTime(lead.bookedAt)],
          ['Waiting since', lead.awaitingReplySince && formatDateTime(lead.awaitingReplySince)],
          ['Created', formatDateTime(lead.createdAt)],
          ['Client', !lead.clientCompanyId && <AttachButton lead={lead} />],
        ]}
      />
    </Panel>
  );
}
