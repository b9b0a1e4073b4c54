import type { BookingDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { PhoneCall } from 'lucide-react';
import { RecordContextProvider } from 'react-admin';
import { Link } from 'react-router-dom';
import { Feed, FeedLine } from '../../ui/list/Feed';
import { ChoiceFilter, SearchFilter } from '../../ui/list/filters';
import { ListPage } from '../../ui/list/ListPage';
import { RecordLink } from '../../ui/text';
import { formatAppointment } from '../../ui/time';
import { CallActions, CallDetail } from './parts';

const line = (booking: BookingDto) => (
  <RecordContextProvider key={booking.id} value={booking}>
    <FeedLine
      title={
        <>
          {formatAppointment(booking.startsAt)} with{' '}
          <RecordLink resource="leads" id={booking.leadId}>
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

const BookingList = () => (
  <ListPage<BookingDto>
    title="Calls"
    sort={{ field: 'next', order: 'ASC' }}
    filters={
      <>
        <SearchFilter placeholder="Search calls" />
        <ChoiceFilter
          source="status"
          label="Status"
          all="All calls"
          choices={[
            { id: 'booked', name: 'Booked' },
            { id: 'cancelled', name: 'Cancelled' },
          ]}
        />
      </>
    }
    empty={{
      Icon: PhoneCall,
      title: 'No calls yet',
      text: 'After an enquiry, a visitor can choose a time. You can also book one from a lead’s page.',
      action: (
        <Button component={Link} to="/settings?tab=calls">
          Set when you take calls
        </Button>
      ),
    }}
    feed={(calls) => <Feed>{calls.map(line)}</Feed>}
  />
);

export const bookings = { name: 'bookings', list: BookingList };
