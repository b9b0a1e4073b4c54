import type { ClientDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { formatAbn } from '@firstday/backend/parties';
import { Button } from '@mui/material';
import { useSearchParams } from 'react-router-dom';
import { calleeOf } from '../../ui/callee';
import { Can } from '../../ui/Can';
import { Page } from '../../ui/Page';
import { useSetParameter } from '../../ui/panel/usePanel';
import { AssigneeSelect } from '../../ui/record/AssigneeSelect';
import { EditButton } from '../../ui/record/EditButton';
import { Facts } from '../../ui/record/Facts';
import { editorsOf } from '../../ui/record/in-place/editorsOf';
import { Panel } from '../../ui/record/Panel';
import { RecordColumns } from '../../ui/record/RecordColumns';
import { RecordPage } from '../../ui/record/RecordPage';
import { Related } from '../../ui/record/Related';
import { ROLE_STATUS } from '../../ui/statuses';
import { StatusTag } from '../../ui/StatusTag';
import { TagEditor } from '../../ui/tags/TagEditor';
import { formatDate } from '../../ui/time';
import { useCan } from '../../ui/useCan';
import { History } from '../activity/History';
import { ClientCalls } from '../bookings/ClientCalls';
import { LogCallButton } from '../calls/LogCallButton';
import { PhoneFact } from '../calls/PhoneFact';
import { ConversationsPanel } from '../conversations/ConversationsPanel';
import { StatementButton } from '../chasing/StatementButton';
import { RecordEmail } from '../conversations/RecordEmail';
import { WriteButton } from '../conversations/WriteButton';
import { FollowUpPanel } from '../follow-ups/FollowUpPanel';
import { RelatedInvoices } from '../invoices/RelatedInvoices';
import { DuplicatesPanel } from '../people/merging/DuplicatesPanel';
import { IntroductionsPanel } from '../presenting/IntroductionsPanel';
import { CreateProposalButton } from '../proposals/CreateProposalButton';
import { RelatedProposals } from '../proposals/RelatedProposals';
import { TestimonialsPanel } from '../testimonials/TestimonialsPanel';
import { AddJobButton } from './AddJobButton';
import { CLIENT_INPUTS } from './ClientInputs';
import { ClientStatus } from './ClientStatus';
import { DeleteClient } from './DeleteClient';
import { PortalPanel } from './PortalPanel';
import { SetupDialog } from './SetupDialog';

export const ClientShow = () => (
  <RecordPage resource="clients" noun="client">
    {(client) => <Client client={client} />}
  </RecordPage>
);

function Client({ client }: { client: ClientDto }) {
  const [search] = useSearchParams();
  const set = useSetParameter();
  const { field } = editorsOf(client, CLIENT_INPUTS);
  const actions = (
    <>
      <CreateProposalButton client={client} variant="contained" color="secondary" />
      <WriteButton target={{ type: 'client', id: client.id }} />
      <LogCallButton callee={calleeOf('client', client)} />
      <EditButton />
      <DeleteClient client={client} />
    </>
  );
  const side = (
    <>
      <FollowUpPanel type="client" id={client.id} />
      <Neighbours client={client} />
      <Can action="edit" resource="portal">
        <PortalPanel client={client} />
        <TestimonialsPanel clientCompanyId={client.id} />
      </Can>
      <Can action="merge">
        <DuplicatesPanel id={client.id} />
      </Can>
    </>
  );
  return (
    <Page
      title={client.companyName}
      frameTitle={(heading) => field('companyName', 'Company name', heading)}
      badge={<ClientStatus client={client} />}
      back={{ to: '/clients', label: 'Clients' }}
      actions={actions}
    >
      <RecordColumns
        details={<Details client={client} onSetUp={() => set('setup', '')} />}
        first={<ConversationsPanel about={{ type: 'client', id: client.id }} />}
        side={side}
      >
        <History type="client" id={client.id} />
      </RecordColumns>
      {search.has('setup') && (
        <SetupDialog client={client} onClose={() => set('setup', undefined)} />
      )}
    </Page>
  );
}

function Details({ client, onSetUp }: { client: ClientDto; onSetUp: () => void }) {
  const { fact } = editorsOf(client, CLIENT_INPUTS);
  const mayChangeEmail = useCan('edit', 'portal');
  const email = client.email && (
    <RecordEmail about={{ type: 'client', id: client.id }} email={client.email} />
  );
  return (
    <Panel
      title="Details"
      action={
        <Button size="small" variant="text" onClick={onSetUp}>
          Set role and price
        </Button>
      }
    >
      <Facts
        facts={[
          fact('contactName', 'Contact', client.contactName),
          mayChangeEmail ? fact('email', 'Email', email) : ['Email', email],
          fact('phone', 'Phone', client.phone && <PhoneFact callee={calleeOf('client', client)} />),
          fact(
            'billingEmail',
            'Billing email',
            client.billingEmail?.split(', ').map((one) => (
              <div key={one}>
                <RecordEmail about={{ type: 'client', id: client.id }} email={one} />
              </div>
            )),
          ),
          fact('legalName', 'Legal name', client.legalName),
          fact('abn', 'ABN', client.abn && formatAbn(client.abn)),
          fact('purchaseOrder', 'Purchase order', client.purchaseOrder),
          fact('location', 'Location', client.location),
          fact('industry', 'Industry', client.industry),
          fact('roleTitle', 'Role', client.roleTitle),
          fact(
            'customPrice',
            'Price',
            client.customPrice && `${formatMoney(client.customPrice)} (GST inclusive)`,
          ),
          ['Assigned to', <AssigneeSelect record={client} />],
          ['Tags', <TagEditor resource="clients" record={client} />],
          ['Client since', formatDate(client.createdAt)],
        ]}
      />
    </Panel>
  );
}

function Neighbours({ client }: { client: ClientDto }) {
  const filter = { clientCompanyId: client.id };
  return (
    <>
      <RelatedProposals
        filter={filter}
        empty="None yet. Create one when the client is ready to go ahead."
      />
      <Related
        title="Roles"
        resource="roles"
        filter={filter}
        empty="No roles yet."
        action={<AddJobButton client={client} size="small" variant="text" />}
        line={(role) => ({
          name: role.title,
          detail: role.location,
          end: <StatusTag labels={ROLE_STATUS} value={role.status} />,
        })}
      />
      <ClientCalls {...filter} />
      <IntroductionsPanel filter={filter} />
      <RelatedInvoices filter={filter} action={<StatementButton clientId={client.id} />} />
      <Related
        title="Contacts"
        resource="leads"
        filter={filter}
        line={(lead) => ({ name: lead.fullName, detail: lead.email })}
      />
    </>
  );
}
