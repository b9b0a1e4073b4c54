import { Injectable, Scope } from '@nestjs/common';
import { Clock } from '../../platform/clock.js';
import { ChangeMarker } from '../../platform/database/change-marker.js';
import { HOUR } from '../../shared/dates.js';

/** The marker misses a change that is made by hand, or just before a crash. */
const LONGEST = HOUR;

/**
 * For a schedule that must pass over many records to find the few that are due. It skips that search
 * while nothing has been written and nothing can have fallen due. Each process starts with a search.
 */
@Injectable({ scope: Scope.TRANSIENT })
export class Lull {
  private last?: { marker: string; from: number; until: number };

  constructor(
    private readonly clock: Clock,
    private readonly changes: ChangeMarker,
  ) {}

  /** `search` returns when time alone can next make something due: now if it found any, or null for never. */
  async orSearch(search: (now: Date) => Promise<Date | null>): Promise<void> {
    // Read first, so that a change during the search brings another.
    const marker = await this.changes.read();
    const now = this.clock.now();
    // A clock that is put back would otherwise lengthen the lull by as much.
    if (marker === this.last?.marker && +now >= this.last.from && +now < this.last.until) return;
    this.last = undefined;
    const next = await search(now);
    const until = Math.min(+now + LONGEST, next?.getTime() ?? Infinity);
    this.last = { marker, from: +now, until };
  }
}
