import type { Appointment } from '../../core/mail/calendar.js';
import type { Booking } from './booking.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'call.booked': CallData;
    'call.moved': CallData;
    'call.cancelled': CallData;
  }
}

/** `appointment` is the call as staff's calendars have it. */
export interface CallData {
  booking: Booking;
  appointment: Appointment;
}
