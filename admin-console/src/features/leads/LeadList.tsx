import type { LeadDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { Funnel } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { choicesOf } from '../../ui/choices';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { columnsOf } from '../../ui/list/columns';
import { ListPage } from '../../ui/list/ListPage';
import { RecordName } from '../../ui/list/RecordName';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { ToggleFilter } from '../../ui/list/ToggleFilter';
import { Placeholder } from '../../ui/Placeholder';
import { LEAD_SOURCE, LEAD_STATUS, URGENCY_CHOICES } from '../../ui/statuses';
import { Urgency } from '../../ui/Urgency';
import { CallsAhead } from '../bookings/CallsAhead';
import { StartButton } from '../sequences/StartButton';
import { SetAsideNotice } from '../spam/SetAsideNotice';
import { KpiBanner } from './KpiBanner';
import { LeadActions } from './LeadActions';
import { LeadCard } from './LeadCard';
import { LeadStatus } from './LeadStatus';
import { ShowKpisButton } from './ShowKpisButton';

const Board = lazy(() => import('./board/Board'));

const { Col, CreatedCol, ActionsCol } = columnsOf<LeadDto>();

const columns = (
  <>
    <Col
      source="fullName"
      label="Lead"
      render={(lead) => <RecordName name={lead.fullName} detail={lead.email} />}
    />
    <Col source="companyName" label="Company" />
    <Col source="status" label="Status" render={(lead) => <LeadStatus lead={lead} />} />
    <Col
      source="source"
      label="Source"
      sx={{ whiteSpace: 'nowrap' }}
      render={(lead) => LEAD_SOURCE[lead.source][0]}
    />
    <Col
      source="urgencyScore"
      label="Urgency"
      sortByOrder="DESC"
      render={(lead) => <Urgency score={lead.urgencyScore} />}
    />
    <CreatedCol />
    <ActionsCol render={(lead) => <LeadActions lead={lead} />} />
  </>
);

const filters = (
  <>
    <SearchFilter placeholder="Search leads" />
    <ChoiceFilter
      source="status"
      label="Status"
      all="All statuses"
      choices={choicesOf(LEAD_STATUS)}
    />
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
    <ToggleFilter source="uncontacted" label="Uncontacted Only" />
    <ShowKpisButton />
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
    board={
      <Suspense fallback={<Placeholder />}>
        <Board />
      </Suspense>
    }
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
    filters={filters}
    empty={empty}
    columns={columns}
    card={(lead) => <LeadCard lead={lead} />}
  />
);
