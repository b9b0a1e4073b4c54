import ical, { ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { MINUTE } from '../../shared/dates.js';

/** A calendar knows an event by its `uid`, and believes the copy with the highest `sequence`. */
export interface Appointment {
  uid: string;
  sequence: number;
  startsAt: Date;
  minutes: number;
  isCancelled: boolean;
  summary: string;
  location?: string | null;
  description?: string;
}

export const eventOf = (appointment: Appointment, now: Date) => ({
  id: appointment.uid,
  sequence: appointment.sequence,
  stamp: now,
  start: appointment.startsAt,
  end: new Date(appointment.startsAt.getTime() + appointment.minutes * MINUTE),
  status: appointment.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  summary: appointment.summary,
  location: appointment.location,
  description: appointment.description,
});

export const PRODUCT_ID = { company: 'Firstday', product: 'Firstday' };

/** A reserved domain, so that it is never a mailbox's own address. */
const STAND_IN_ORGANISER = 'calendar@firstday.invalid';

/** It names only the one guest, so that nobody learns another's address from it. */
export function invitationOf(
  appointment: Appointment,
  agency: { tradingName: string; email: string },
  guest: string,
  now: Date,
): string {
  const method = appointment.isCancelled ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST;
  // Outlook ignores an invitation from oneself, which a sole trader would otherwise be sent.
  const isToSelf = guest.toLowerCase() === agency.email.toLowerCase();
  const event = {
    ...eventOf(appointment, now),
    organizer: { name: agency.tradingName, email: isToSelf ? STAND_IN_ORGANISER : agency.email },
    attendees: [
      { email: guest, status: ICalAttendeeStatus.NEEDSACTION, ...(isToSelf && { rsvp: false }) },
    ],
  };
  return ical({ prodId: PRODUCT_ID, method, events: [event] }).toString();
}

export const methodOf = (invitation: string) => /^METHOD:(\w+)/m.exec(invitation)?.[1];
