import type { BookingDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { PhoneCall } from 'lucide-react';
import { RecordContextProvider } from 'react-admin';
import { Link } from 'react-router-dom';
import { Can } from '../../ui/Can';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { ListPage } from '../../ui/list/ListPage';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { RecordLink } from '../../ui/RecordLink';
import { formatAppointment } from '../../ui/time';
import { CallActions } from './CallActions';
import { CallDetail } from './CallDetail';
import { COLUMNS } from './columns';

const line = (booking: BookingDto) => (
  <RecordContextProvider key={booking.id} value={booking}>
    <FeedLine
      title={
        <>
          {formatAppointment(booking.startsAt)} with{' '}
          <RecordLink resource="bookings" id={booking.id} opensPanel>
            {booking.fullName}
          </RecordLink>
          {booking.companyName && `, ${booking.companyName}`}
        </>
      }
      detail={<CallDetail booking={booking} />}
    >
      <CallActions booking={booking} />
    </FeedLine>
  </RecordContextProvider>
);

export const BookingList = () => (
  <ListPage
    resource="bookings"
    title="Calls"
    sort={{ field: 'next', order: 'ASC' }}
    filters={<SearchFilter placeholder="Search calls" />}
    commonFilters={
      <ChoiceFilter
        source="status"
        label="Status"
        all="All calls"
        choices={[
          { id: 'booked', name: 'Booked' },
          { id: 'cancelled', name: 'Cancelled' },
        ]}
      />
    }
    ownerFilter="assignedTo"
    empty={{
      Icon: PhoneCall,
      title: 'No calls yet',
      text: 'After an enquiry, a visitor can choose a time. You can also book one from a lead’s page.',
      action: (
        <Can action="edit" resource="settings">
          <Button component={Link} to="/settings?tab=calls">
            Set when you take calls
          </Button>
        </Can>
      ),
    }}
    columns={COLUMNS}
    feed={(calls) => <Feed>{calls.map(line)}</Feed>}
  />
);
