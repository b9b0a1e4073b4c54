import type { ClientDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { Building2 } from 'lucide-react';
import { choicesOf } from '../../ui/choices';
import { ContactLinks } from '../../ui/ContactLinks';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import {
  actions,
  type Column,
  CREATED,
  extra,
  NAME,
  NOTE,
  OVER_ADDRESS,
  OWNER,
  ROOMY,
  TAGS,
  UPDATED,
} from '../../ui/list/columns';
import { ListPage } from '../../ui/list/ListPage';
import { RecordCard } from '../../ui/list/RecordCard';
import { RecordName } from '../../ui/list/RecordName';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { CLIENT_STATUS } from '../../ui/statuses';
import { TimeAgo } from '../../ui/TimeAgo';
import { useCan } from '../../ui/useCan';
import { LatestNote } from '../activity/LatestNote';
import { NotesButton } from '../activity/NotesButton';
import { FollowUpTag } from '../follow-ups/FollowUpTag';
import { CreateProposalButton } from '../proposals/CreateProposalButton';
import { InterviewsToCancel } from '../shortlists/InterviewsToCancel';
import { ActiveRoles } from './ActiveRoles';
import { AddJobButton } from './AddJobButton';
import { ClientStatus } from './ClientStatus';
import { DeleteClient } from './DeleteClient';

const SMALL = { size: 'small', variant: 'text' } as const;

function ClientActions({ client, hasNotes }: { client: ClientDto; hasNotes?: boolean }) {
  return (
    <>
      <AddJobButton client={client} {...SMALL} />
      <CreateProposalButton client={client} {...SMALL} />
      {hasNotes && (
        <NotesButton type="client" id={client.id} name={client.companyName} label="Add Note" />
      )}
      <DeleteClient client={client} isSmall />
    </>
  );
}

const columns: Column<ClientDto>[] = [
  {
    id: 'companyName',
    label: 'Company',
    sort: 'ASC',
    offer: 'fixed',
    sx: NAME,
    render: (client) => <RecordName name={client.companyName} detail={client.location} />,
  },
  {
    id: 'contactName',
    label: 'Contact',
    sort: 'ASC',
    sx: { ...ROOMY, ...OVER_ADDRESS, maxWidth: 190 },
    render: (client) => (
      <>
        {client.contactName}
        <SecondaryText>{client.email}</SecondaryText>
      </>
    ),
  },
  extra('phone', 'Phone', (client) => client.phone),
  extra('legalName', 'Legal name', (client) => client.legalName, { sx: ROOMY }),
  extra('abn', 'ABN', (client) => client.abn),
  extra('industry', 'Industry', (client) => client.industry, { sx: ROOMY }),
  {
    id: 'status',
    label: 'Status',
    sort: 'ASC',
    render: (client) => <ClientStatus client={client} />,
  },
  {
    id: 'activeRoles',
    label: 'Active Roles',
    sort: 'DESC',
    render: (client) => <ActiveRoles client={client} />,
  },
  extra('customPrice', 'Price', (client) => client.customPrice && formatMoney(client.customPrice), {
    sort: 'ASC',
    align: 'right',
  }),
  OWNER,
  TAGS,
  extra('followUpOn', 'Follow-up', (client) => <FollowUpTag record={client} />, { sort: 'ASC' }),
  NOTE,
  CREATED,
  UPDATED,
  actions((client) => <ClientActions client={client} />),
];

const card = (client: ClientDto) => (
  <RecordCard
    name={client.companyName}
    detail={client.contactName}
    status={<ClientStatus client={client} />}
    actions={<ClientActions client={client} hasNotes />}
  >
    <ContactLinks {...client} />
    <Row>
      <SecondaryText>Live Roles Status</SecondaryText> <ActiveRoles client={client} />
      <FollowUpTag record={client} />
    </Row>
    <LatestNote note={client.lastNote} />
    <SecondaryText>
      {client.assignedToName ?? 'Unassigned'} · <TimeAgo at={client.createdAt} />
    </SecondaryText>
  </RecordCard>
);

export function ClientList() {
  const hasLeads = useCan('list', 'leads');
  return (
    <ListPage
      resource="clients"
      title="Clients"
      holdsPeople
      addLabel="Add New Client"
      filters={<SearchFilter placeholder="Search clients" />}
      commonFilters={
        <ChoiceFilter
          source="status"
          label="Status"
          all="All statuses"
          choices={choicesOf(CLIENT_STATUS)}
        />
      }
      ownerFilter="assignedTo"
      empty={{
        Icon: Building2,
        title: 'No clients yet',
        text: hasLeads
          ? 'Convert a lead from the pipeline, or add a client that you already have.'
          : 'Add a client that you already have.',
      }}
      bulk={{
        noun: 'client',
        resource: 'clients',
        statuses: CLIENT_STATUS,
        deletes:
          'Their job roles, unsigned proposals, notes and history go too, and their roles cannot be restored, even from Recently deleted. If any has a signed proposal, none is deleted: set its status to Inactive instead.',
        cancels: (ids) => <InterviewsToCancel of={{ clientCompanyId: ids }} />,
      }}
      columns={columns}
      card={card}
    />
  );
}
