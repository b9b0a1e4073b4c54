import { Related } from '../../ui/record/Related';
import { formatAppointment } from '../../ui/time';
import { CallActions } from './CallActions';
import { CallDetail } from './CallDetail';

/** A call is booked with a lead, so these are those of the client's leads. */
export const ClientCalls = ({ clientCompanyId }: { clientCompanyId: number }) => (
  <Related
    title="Calls"
    resource="bookings"
    filter={{ clientCompanyId }}
    line={(booking) => ({
      name: formatAppointment(booking.startsAt),
      detail: (
        <>
          With {booking.fullName} · <CallDetail booking={booking} />
        </>
      ),
      end: <CallActions booking={booking} />,
    })}
  />
);
