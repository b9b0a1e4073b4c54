/** Times in the agency's zone, as on its documents, wherever the staff member happens to be. */
import * as dates from '@firstday/backend/dates';

let timeZone: string | undefined;

/** Called as Settings load, which the layout waits for before it shows a screen. */
export function setAgencyTimeZone(zone: string): void {
  timeZone = zone;
}

export const formatDate = (instant: string) => dates.formatDate(instant, timeZone);

export const formatDateTime = (instant: string) => dates.formatDateTime(instant, timeZone);

export const formatAppointment = (instant: string) => dates.formatAppointment(instant, timeZone);

/** For a `datetime-local` input, and back. */
export const toWallTime = (instant: string) => dates.wallTime(instant, timeZone);
export const fromWallTime = (wall: string) => dates.instantAt(wall, timeZone).toISOString();

export const todaysDate = () => dates.calendarDate(new Date(), timeZone);
