import type { ClientDto } from '@firstday/backend/api';
import { Building2 } from 'lucide-react';
import { columnsOf } from '../../ui/list/columns';
import { ChoiceFilter, SearchFilter } from '../../ui/list/filters';
import { ListPage } from '../../ui/list/ListPage';
import { RecordCard, RecordName } from '../../ui/list/RecordCard';
import { Row } from '../../ui/Row';
import { CLIENT_STATUS } from '../../ui/statuses';
import { choicesOf } from '../../ui/Tag';
import { ContactLinks, Quiet, When } from '../../ui/text';
import { NotesButton } from '../activity/History';
import { LatestNote } from '../activity/LatestNote';
import { FollowUpTag } from '../follow-ups/FollowUp';
import { CreateProposalButton } from '../proposals/CreateDialog';
import { InterviewsToCancel } from '../shortlists/cancellations';
import { ActiveRoles, AddJobButton, ClientStatus, DeleteClient } from './actions';

const { Col, CreatedCol, ActionsCol } = columnsOf<ClientDto>();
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

const columns = (
  <>
    <Col
      source="companyName"
      label="Company"
      render={(client) => <RecordName name={client.companyName} detail={client.location} />}
    />
    <Col
      source="contactName"
      label="Contact"
      render={(client) => (
        <>
          {client.contactName}
          <Quiet>{client.email}</Quiet>
        </>
      )}
    />
    <Col source="status" label="Status" render={(client) => <ClientStatus client={client} />} />
    <Col
      source="activeRoles"
      label="Active Roles"
      sortByOrder="DESC"
      render={(client) => <ActiveRoles client={client} />}
    />
    <CreatedCol />
    <ActionsCol render={(client) => <ClientActions client={client} />} />
  </>
);

const card = (client: ClientDto) => (
  <RecordCard
    name={client.companyName}
    detail={client.contactName}
    status={<ClientStatus client={client} />}
    actions={<ClientActions client={client} hasNotes />}
  >
    <ContactLinks {...client} />
    <Row>
      <Quiet>Live Roles Status</Quiet> <ActiveRoles client={client} />
      <FollowUpTag record={client} />
    </Row>
    <LatestNote note={client.lastNote} />
    <Quiet>
      {client.assignedToName ?? 'Unassigned'} · <When at={client.createdAt} />
    </Quiet>
  </RecordCard>
);

export const ClientList = () => (
  <ListPage
    title="Clients"
    holdsPeople
    addLabel="Add New Client"
    filters={
      <>
        <SearchFilter placeholder="Search clients" />
        <ChoiceFilter
          source="status"
          label="Status"
          all="All statuses"
          choices={choicesOf(CLIENT_STATUS)}
        />
      </>
    }
    empty={{
      Icon: Building2,
      title: 'No clients yet',
      text: 'Convert a lead from the pipeline, or add a client that you already have.',
    }}
    bulk={{
      noun: 'client',
      path: 'admin/client-companies',
      statuses: CLIENT_STATUS,
      deletes:
        'Their job roles, unsigned proposals, notes and history go too. If any has a signed proposal, none is deleted: set its status to Inactive instead.',
      cancels: (ids) => <InterviewsToCancel of={{ clientCompanyId: ids }} />,
    }}
    columns={columns}
    card={card}
  />
);
