import type { BookingDto } from '@firstday/backend/api';
import { describeCall } from '@firstday/backend/calls';
import { calleeOf } from '../../ui/callee';
import { Page } from '../../ui/Page';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { RecordColumns } from '../../ui/record/RecordColumns';
import { RecordPage } from '../../ui/record/RecordPage';
import { RecordLink } from '../../ui/RecordLink';
import { formatAppointment, formatDateTime } from '../../ui/time';
import { History } from '../activity/History';
import { LogCallButton } from '../calls/LogCallButton';
import { PhoneFact } from '../calls/PhoneFact';
import { RecordEmail } from '../conversations/RecordEmail';
import { WriteButton } from '../conversations/WriteButton';
import { CallActions } from './CallActions';

export const BookingShow = () => (
  <RecordPage resource="bookings" noun="call">
    {(booking) => <Booking booking={booking} />}
  </RecordPage>
);

function Booking({ booking }: { booking: BookingDto }) {
  const { leadId, fullName, phone } = booking;
  const lead = { type: 'lead', id: leadId } as const;
  const callee = calleeOf('lead', { id: leadId, fullName, phone });
  const details = (
    <Panel title="Details">
      <Facts
        facts={[
          [
            'Lead',
            <RecordLink resource="leads" id={leadId}>
              View lead
            </RecordLink>,
          ],
          ['Company', booking.companyName],
          ['Kind', describeCall(booking.kind)],
          ['Phone', phone && <PhoneFact callee={callee} />],
          ['Email', <RecordEmail about={lead} email={booking.email} />],
          ['Host', booking.hostName],
          ['Booked on', formatDateTime(booking.createdAt)],
        ]}
      />
    </Panel>
  );
  return (
    <Page
      title={`Call with ${fullName}`}
      subtitle={formatAppointment(booking.startsAt)}
      back={{ to: '/bookings', label: 'Calls' }}
      actions={
        <>
          <LogCallButton callee={callee} />
          <WriteButton target={lead} />
          <CallActions booking={booking} />
        </>
      }
    >
      <RecordColumns details={details}>
        <History {...lead} takesNotes={false} />
      </RecordColumns>
    </Page>
  );
}
