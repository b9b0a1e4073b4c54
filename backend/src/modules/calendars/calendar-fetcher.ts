import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Caps } from '../../platform/capped/protocol.js';
import { CapExceeded, runCapped } from '../../platform/capped/run-capped.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { paths } from '../../platform/config/paths.js';
import { download, DownloadFailure } from '../../platform/net/download.js';
import { DAY } from '../../shared/dates.js';
import type { StoredSpan } from './linked-calendar.entity.js';
import type { BusyTime, Job, Outcome } from './reader/protocol.js';

const DOWNLOAD = { seconds: 15, megabytes: 20 };
const CAPS: Caps = { seconds: 15, megabytes: 600 };

/** Well past the furthest time that is offered, so that the last known times can stand for months. */
const READ_AHEAD = 180 * DAY;

/** A client's sales call is not among their interviews, so it is left to their calendar to block. */
const OWN_UIDS = `
  SELECT uid FROM bookings WHERE uid = ANY($1) AND ($2 OR cancelled_at IS NOT NULL)
  UNION ALL SELECT uid FROM screen_bookings WHERE uid = ANY($1)
  UNION ALL SELECT uid FROM interviews WHERE uid = ANY($1)`;

interface Source extends Pick<Job, 'timeZone' | 'email'> {
  address: string;
  isStaff: boolean;
}

/** Joins those that touch, which also hides how many events there were. */
function joined(times: BusyTime[]): StoredSpan[] {
  const spans: StoredSpan[] = [];
  for (const { start, end } of times.toSorted((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else spans.push([start, end]);
  }
  return spans;
}

/** Fetches a calendar's busy times. Call it outside any transaction. */
@Injectable()
export class CalendarFetcher {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** It throws only for a fault that is not the calendar's. */
  async fetch(source: Source): Promise<{ busy: StoredSpan[] } | { problem: string }> {
    const outcome = await this.read(source);
    if ('problem' in outcome) return outcome;
    const uuids = [...new Set(outcome.times.flatMap(({ uuid }) => uuid ?? []))];
    const rows = await this.db.query<{ uid: string }[]>(OWN_UIDS, [uuids, source.isStaff]);
    const own = new Set(rows.map(({ uid }) => uid));
    return { busy: joined(outcome.times.filter(({ uuid = '' }) => !own.has(uuid))) };
  }

  private async read({ address, timeZone, email }: Source): Promise<Outcome> {
    const now = this.clock.now().getTime();
    const job: Job = { from: now - DAY, until: now + READ_AHEAD, timeZone, email };
    const url = new URL(address.replace(/^webcals?:/i, 'https:'));
    const allowsPrivate = () => this.config.allowsPrivateUrls;
    try {
      const bytes = await download(url, { ...DOWNLOAD, allowsPrivate });
      const run = { script: paths.calendarReader, bytes, job, caps: CAPS };
      for await (const outcome of runCapped<Outcome>(run)) return outcome;
    } catch (error) {
      if (error instanceof DownloadFailure) return { problem: error.message };
      if (!(error instanceof CapExceeded)) throw error;
    }
    return { problem: `Reading it took more than ${CAPS.seconds} seconds or ${CAPS.megabytes} MB` };
  }
}
