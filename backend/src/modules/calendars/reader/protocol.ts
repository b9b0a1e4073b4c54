/** What the server and the process that reads a calendar agree on. Times are in milliseconds. */
export interface Job {
  from: number;
  until: number;
  /** For all-day events, and others that name no zone. */
  timeZone: string;
  /** The owner's, by which the invitations that they declined are known. */
  email: string;
}

export interface BusyTime {
  start: number;
  end: number;
  /** The UUID in its event's UID, if any, by which Firstday knows its own invitations. */
  uuid?: string;
}

export type Outcome = { times: BusyTime[] } | { problem: string };
