import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import { Clock } from '../common/clock.js';
import { inTransaction } from '../database/transaction.js';
import { Booking } from './booking.entity.js';
import { BookingsService } from './bookings.service.js';
import { CallNotices } from './call-notices.js';

@Injectable()
export class CallRemindersTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly bookings: BookingsService,
    private readonly notices: CallNotices,
  ) {}

  /** After an outage, a call that has begun gets none. */
  @Cron(CronExpression.EVERY_MINUTE, { waitForCompletion: true })
  run(): Promise<void> {
    const now = this.clock.now();
    return inTransaction(this.db, async (tx) => {
      const due = await tx.find(Booking, {
        where: { remindAt: LessThanOrEqual(now) },
        lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' },
        take: 200,
      });
      for (const { id, startsAt } of due) {
        await tx.update(Booking, id, { remindAt: null });
        if (startsAt > now) await this.notices.remind(tx, await this.bookings.get(id, tx));
      }
    });
  }
}
