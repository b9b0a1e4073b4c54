// This brings in Luxon, so import it only from what is loaded on demand.
import { instantAt, wallTime } from '@firstday/backend/wall-time';
import { agencyTimeZone } from './time';

/** For a `datetime-local` input, and back. */
export const toWallTime = (instant: string) => wallTime(instant, agencyTimeZone());
export const fromWallTime = (wall: string) => instantAt(wall, agencyTimeZone()).toISOString();
