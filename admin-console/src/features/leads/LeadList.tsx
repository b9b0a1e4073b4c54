import type { LeadDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { Funnel } from 'lucide-react';
import { choicesOf } from '../../ui/choices';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import {
  actions,
  type Column,
  CREATED,
  extra,
  NAME,
  NO_WRAP,
  NOTE,
  OVER_ADDRESS,
  OWNER,
  ROOMY,
  TAGS,
  UPDATED,
} from '../../ui/list/columns';
import { ListPage } from '../../ui/list/ListPage';
import { RecordName } from '../../ui/list/RecordName';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { ToggleFilter } from '../../ui/list/ToggleFilter';
import { onDemand } from '../../ui/onDemand';
import { LEAD_SOURCE, LEAD_STATUS, URGENCY_CHOICES } from '../../ui/statuses';
import { TimeAgo } from '../../ui/TimeAgo';
import { Urgency } from '../../ui/Urgency';
import { CallsAhead } from '../bookings/CallsAhead';
import { FollowUpTag } from '../follow-ups/FollowUpTag';
import { StartButton } from '../sequences/StartButton';
import { SetAsideNotice } from '../spam/SetAsideNotice';
import { KpiBanner } from './KpiBanner';
import { LeadActions } from './LeadActions';
import { LeadCard } from './LeadCard';
import { LeadStatus } from './LeadStatus';
import { ShowKpisButton } from './ShowKpisButton';

const Board = onDemand(() => import('./board/Board'), 'default');

const columns: Column<LeadDto>[] = [
  {
    id: 'fullName',
    label: 'Lead',
    sort: 'ASC',
    offer: 'fixed',
    sx: { ...NAME, ...OVER_ADDRESS, maxWidth: 240 },
    render: (lead) => <RecordName name={lead.fullName} detail={lead.email} />,
  },
  {
    id: 'companyName',
    label: 'Company',
    sort: 'ASC',
    sx: ROOMY,
    render: (lead) => lead.companyName,
  },
  extra('phone', 'Phone', (lead) => lead.phone),
  { id: 'status', label: 'Status', sort: 'ASC', render: (lead) => <LeadStatus lead={lead} /> },
  {
    id: 'source',
    label: 'Source',
    sort: 'ASC',
    sx: NO_WRAP,
    render: (lead) => LEAD_SOURCE[lead.source][0],
  },
  extra('leadSource', 'Form or campaign', (lead) => lead.leadSource, { sx: ROOMY }),
  {
    id: 'urgencyScore',
    label: 'Urgency',
    sort: 'DESC',
    render: (lead) => <Urgency score={lead.urgencyScore} />,
  },
  OWNER,
  TAGS,
  extra('followUpOn', 'Follow-up', (lead) => <FollowUpTag record={lead} />, { sort: 'ASC' }),
  extra(
    'awaitingReplySince',
    'Waiting since',
    (lead) => lead.awaitingReplySince && <TimeAgo at={lead.awaitingReplySince} />,
    { sort: 'ASC' },
  ),
  NOTE,
  CREATED,
  UPDATED,
  actions((lead) => <LeadActions lead={lead} />),
];

const commonFilters = (
  <>
    <ChoiceFilter
      source="status"
      label="Status"
      all="All statuses"
      choices={choicesOf(LEAD_STATUS)}
    />
    <ToggleFilter source="uncontacted" label="Uncontacted Only" />
  </>
);

const rareFilters = (
  <>
    <ChoiceFilter
      source="source"
      label="Source"
      all="All sources"
      choices={choicesOf(LEAD_SOURCE)}
    />
    <ChoiceFilter
      source="urgencyScore"
      label="Urgency"
      all="Any urgency"
      choices={URGENCY_CHOICES}
    />
  </>
);

const empty = {
  Icon: Funnel,
  title: 'No leads yet',
  text: 'Enquiries from your website arrive here. Send one yourself to see how it works.',
  action: (
    <Button href="/booking" target="_blank">
      Open the booking form
    </Button>
  ),
};

export const LeadList = () => (
  <ListPage
    resource="leads"
    title="Lead Pipeline"
    holdsPeople
    addLabel="Add Lead"
    banner={
      <>
        <SetAsideNotice />
        <KpiBanner />
      </>
    }
    board={<Board />}
    bulk={{
      noun: 'lead',
      resource: 'leads',
      statuses: LEAD_STATUS,
      statusHint:
        'Client converts each lead, which joins the client with its address or gets a new one.',
      deletes:
        'Their form submissions, calls, notes, history, alerts and mail go too. Any clients that they became stay.',
      cancels: (ids) => <CallsAhead leadIds={ids} />,
      actions: (ids, clear) => <StartButton type="lead" ids={ids} onStarted={clear} />,
    }}
    tools={<ShowKpisButton />}
    filters={<SearchFilter placeholder="Search leads" />}
    commonFilters={commonFilters}
    rareFilters={rareFilters}
    ownerFilter="assignedTo"
    empty={empty}
    columns={columns}
    card={(lead) => <LeadCard lead={lead} />}
  />
);
