import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { DueWork, UNLESS_BUSY } from '../alerts/due-work.js';
import { Booking } from './booking.entity.js';
import { BookingsService } from './bookings.service.js';
import { CallNotices } from './call-notices.js';

@Injectable()
export class CallRemindersTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly bookings: BookingsService,
    private readonly dueWork: DueWork,
    private readonly notices: CallNotices,
  ) {}

  /** After an outage, a call that has begun gets none. */
  @Cron(CronExpression.EVERY_MINUTE, { waitForCompletion: true })
  async run(): Promise<void> {
    const now = this.clock.now();
    const due = { remindAt: LessThanOrEqual(now) };
    await this.dueWork.forEach(await this.db.findBy(Booking, due), {
      describe: ({ id }) => `Sending a reminder of call ${id}`,
      about: ({ leadId }) => ({ type: 'lead', id: leadId }),
      act: async (tx, { id }) => {
        const call = await tx.findOne(Booking, { where: { ...due, id }, lock: UNLESS_BUSY });
        if (!call) return;
        await tx.update(Booking, id, { remindAt: null });
        if (call.startsAt > now) await this.notices.remind(tx, await this.bookings.get(id, tx));
      },
    });
  }
}
