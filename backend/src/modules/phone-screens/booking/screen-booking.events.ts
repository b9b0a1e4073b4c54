import type { HistoryContext, HistoryEntry, HistoryRules } from '../../../core/activity/history.js';
import { formatAppointment } from '../../../shared/dates.js';

interface ScreenData {
  fullName: string;
  startsAt: Date;
}

declare module '../../../core/events/event.js' {
  interface EventData {
    /** The subject of each is the role and the candidate. */
    'phone_screen.invited': { fullName: string };
    'phone_screen.booked': ScreenData;
    'phone_screen.moved': ScreenData;
    'phone_screen.cancelled': ScreenData;
  }
}

const entry =
  (did: string) =>
  async ({ data }: { data: ScreenData }, { timeZone }: HistoryContext): Promise<HistoryEntry> => ({
    kind: 'booking',
    summary: `${did} ${data.fullName}’s phone screen: ${formatAppointment(data.startsAt, await timeZone())}`,
  });

export const SCREEN_BOOKING_HISTORY: HistoryRules = {
  'phone_screen.invited': ({ data }) => ({
    kind: 'booking',
    summary: `Invited ${data.fullName} to book a phone screen`,
  }),
  'phone_screen.booked': entry('Booked'),
  'phone_screen.moved': entry('Changed'),
  'phone_screen.cancelled': entry('Cancelled'),
};
