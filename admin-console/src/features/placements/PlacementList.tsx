import type { PlacementDto } from '@firstday/backend/api';
import { Handshake } from 'lucide-react';
import { RecordContextProvider } from 'react-admin';
import { choicesOf } from '../../ui/choices';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { ListPage } from '../../ui/list/ListPage';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { RecordLink } from '../../ui/RecordLink';
import { SecondaryText } from '../../ui/SecondaryText';
import { useCan } from '../../ui/useCan';
import { COLUMNS } from './columns';
import { nameOf } from './format';
import { PlacementDetail } from './PlacementDetail';
import { PlacementEnd } from './PlacementEnd';
import { PLACEMENT_STATUS } from './statuses';

const line = (one: PlacementDto) => (
  <RecordContextProvider key={one.id} value={one}>
    <FeedLine
      title={
        <>
          <RecordLink resource="placements" id={one.id} opensPanel>
            {nameOf(one)}
          </RecordLink>{' '}
          as{' '}
          <RecordLink resource="roles" id={one.jobRoleId}>
            {one.roleTitle}
          </RecordLink>{' '}
          at {one.clientName}
        </>
      }
      detail={<PlacementDetail placement={one} />}
    >
      <SecondaryText>{one.assignedToName ?? 'Unassigned'}</SecondaryText>
      <PlacementEnd placement={one} />
    </FeedLine>
  </RecordContextProvider>
);

export function PlacementList() {
  const isHiring = useCan('list', 'roles');
  return (
    <ListPage
      resource="placements"
      title="Placements"
      sort={{ field: 'startDate', order: 'DESC' }}
      filters={<SearchFilter placeholder="Search placements" />}
      commonFilters={
        <ChoiceFilter
          source="status"
          label="Status"
          all="All statuses"
          choices={choicesOf(PLACEMENT_STATUS)}
        />
      }
      ownerFilter="assignedTo"
      empty={{
        Icon: Handshake,
        title: 'No placements yet',
        text: isHiring
          ? 'When someone on a shortlist is marked Hired, confirm their start date there or on Today.'
          : 'A hire appears here once a recruiter confirms their start date.',
      }}
      columns={COLUMNS}
      feed={(all) => <Feed>{all.map(line)}</Feed>}
    />
  );
}
