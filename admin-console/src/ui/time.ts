/** Times in the agency's zone, as on its documents, wherever the staff member happens to be. */
import * as dates from '@firstday/backend/dates';

let timeZone: string | undefined;

/** Called as Settings load, which the layout waits for before it shows a screen. */
export function setAgencyTimeZone(zone: string): void {
  timeZone = zone;
}

export const agencyTimeZone = () => timeZone;

export const formatDate = (instant: string) => dates.formatDate(instant, timeZone);

export const formatDateTime = (instant: string) => dates.formatDateTime(instant, timeZone);

export const formatAppointment = (instant: string) => dates.formatAppointment(instant, timeZone);

export const dateOf = (instant: Date | string) => dates.calendarDate(instant, timeZone);

export const todaysDate = () => dateOf(new Date());
