import { CALLS } from '../../shared/calls.js';
import { formatAppointment } from '../../shared/dates.js';
import type { AlertContext, AlertRules, Closing } from '../alerts/alert-rules.js';
import type { NewAlert } from '../alerts/alerts.service.js';
import { callerOf } from './booking.entity.js';
import type { CallData } from './bookings.events.js';
import { staffFacts } from './call-notices.js';

const callAlert =
  (change: string) =>
  async (
    { data: { booking, appointment } }: { data: CallData },
    { timeZone }: AlertContext,
  ): Promise<[Closing, NewAlert]> => {
    const when = formatAppointment(booking.startsAt, await timeZone());
    const cause = `booking ${booking.id}`;
    // Only the latest news of a call is still true.
    return [
      { closesWhere: { cause } },
      {
        cause,
        alertType: 'call_booked',
        message: `${CALLS[booking.kind].name} with ${callerOf(booking).fullName} ${change}: ${when}`,
        email: booking.email,
        owner: booking.hostId,
        facts: staffFacts(booking, when),
        appointment,
      },
    ];
  };

export const CALL_ALERTS: AlertRules = {
  'call.booked': callAlert('booked'),
  'call.moved': callAlert('moved'),
  'call.cancelled': callAlert('cancelled'),
  'call.handed_over': callAlert('handed over'),
};
