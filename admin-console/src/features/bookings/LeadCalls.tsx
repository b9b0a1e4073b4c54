import type { LeadDto } from '@firstday/backend/api';
import { DialogButton } from '../../ui/DialogButton';
import { Related } from '../../ui/record/Related';
import { formatAppointment } from '../../ui/time';
import { CallActions } from './CallActions';
import { CallDetail } from './CallDetail';
import { LazyCallDialog } from './LazyCallDialog';

export const LeadCalls = ({ lead }: { lead: LeadDto }) => (
  <Related
    title="Calls"
    resource="bookings"
    filter={{ leadId: lead.id }}
    empty="None booked."
    action={
      <DialogButton
        size="small"
        variant="text"
        data-command="Book a call"
        dialog={(close) => <LazyCallDialog lead={lead} onClose={close} />}
      >
        Book a call
      </DialogButton>
    }
    line={(booking) => ({
      id: null,
      name: formatAppointment(booking.startsAt),
      detail: (
        <>
          {lead.otherWriters.length > 0 && `With ${booking.fullName} · `}
          <CallDetail booking={booking} />
        </>
      ),
      end: <CallActions booking={booking} />,
    })}
  />
);
