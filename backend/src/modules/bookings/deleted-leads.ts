import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull, MoreThan } from 'typeorm';
import { OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { MailService } from '../../core/mail/mail.service.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { IS_THEIR_CALL } from './booking.record.js';
import { withLead } from './bookings.list.js';
import { CallNotices } from './call-notices.js';

/** Takes the calls of a deleted or erased lead out of calendars. */
@Injectable()
export class DeletedLeads {
  constructor(
    private readonly clock: Clock,

    private readonly mail: MailService,
    private readonly notices: CallNotices,
  ) {}

  @OnEvent('lead.deleting')
  async cancelCalls(
    tx: EntityManager,
    { actor, data: { ids } }: DomainEvent<'lead.deleting'>,
  ): Promise<void> {
    const now = this.clock.now();
    const ahead = await withLead(tx)
      .where({ cancelledAt: IsNull(), startsAt: MoreThan(now) })
      .andWhere('row.lead_id = ANY(:ids)', { ids })
      .getMany();
    for (const call of ahead) {
      // Saved, so that the call is still cancelled if the lead is restored.
      const cancelled = { cancelledAt: now, remindAt: null, sequence: call.sequence + 1 };
      await saveChanges(tx, call, cancelled, now);
      await this.notices.withdraw(tx, call, actor);
    }
    await this.mail.keepCancellations(tx, 'lead', ids);
  }

  @OnEvent('person.erasing')
  async cancelUnnamed(
    tx: EntityManager,
    { data: { person } }: DomainEvent<'person.erasing'>,
  ): Promise<void> {
    const now = this.clock.now();
    const ahead = await withLead(tx)
      .where({ cancelledAt: IsNull(), startsAt: MoreThan(now) })
      .andWhere(`(${IS_THEIR_CALL})`, person)
      .getMany();
    for (const call of ahead) {
      Object.assign(call, { cancelledAt: now, sequence: call.sequence + 1 });
      await this.notices.withdrawUnnamed(tx, call);
    }
  }
}
