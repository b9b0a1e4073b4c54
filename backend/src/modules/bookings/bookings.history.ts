import type { HistoryContext, HistoryEntry, HistoryRules } from '../../core/activity/history.js';
import { describeCall } from '../../shared/calls.js';
import { formatAppointment } from '../../shared/dates.js';
import type { CallData } from './bookings.events.js';

const callEntry =
  (did: string) =>
  async (
    { data: { booking } }: { data: CallData },
    { timeZone }: HistoryContext,
  ): Promise<HistoryEntry> => {
    const { kind, fullName, lead, startsAt } = booking;
    const other = fullName && fullName !== lead.fullName ? ` with ${fullName}` : '';
    const when = formatAppointment(startsAt, await timeZone());
    return { kind: 'booking', summary: `${did} ${describeCall(kind)}${other}: ${when}` };
  };

export const CALL_HISTORY: HistoryRules = {
  'call.booked': callEntry('Booked a'),
  'call.moved': callEntry('Changed the'),
  'call.cancelled': callEntry('Cancelled the'),
  'call.handed_over': (event, context) =>
    callEntry(`Gave ${event.data.booking.hostName ?? 'a colleague'} the`)(event, context),
};
