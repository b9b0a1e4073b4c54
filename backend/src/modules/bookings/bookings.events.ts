import type { Appointment } from '../../core/mail/calendar.js';
import type { Booking } from './booking.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'call.booked': CallData;
    'call.moved': CallData;
    'call.cancelled': CallData;
    /** It has a new host, at the same time. */
    'call.handed_over': CallData;
  }
}

/** `appointment` is the call as staff's calendars have it. */
export interface CallData {
  booking: Booking;
  appointment: Appointment;
}
