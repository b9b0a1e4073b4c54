import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { overlaps, type Span } from '../../shared/spans.js';
import { type CalendarOwner, LinkedCalendar } from './linked-calendar.entity.js';

export type { CalendarOwner };

/** When people are busy, as their own calendars last said. It makes no network call. */
@Injectable()
export class BusyTimes {
  /** Firstday's own appointments are left out, since the caller knows those better. */
  async of(tx: EntityManager, owner: CalendarOwner, from: Date, until: Date): Promise<Span[]> {
    const where =
      'staffId' in owner
        ? { staffId: owner.staffId }
        : { clientCompanyId: owner.clientCompanyId, email: owner.email };
    const calendars = await tx.find(LinkedCalendar, { select: { id: true, busy: true }, where });
    return calendars
      .flatMap(({ busy }) => busy)
      .map(([start, end]) => ({ startsAt: new Date(start), endsAt: new Date(end) }))
      .filter((span) => overlaps(span, { startsAt: from, endsAt: until }));
  }
}
