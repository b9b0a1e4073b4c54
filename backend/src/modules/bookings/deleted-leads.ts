import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type EntityManager, IsNull, MoreThan } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { MailService } from '../../core/mail/mail.service.js';
import { Clock } from '../../platform/clock.js';
import { type Lead, leadSubject } from '../leads/lead.entity.js';
import { LeadsService } from '../leads/leads.service.js';
import { withLead } from './bookings.list.js';
import { CallNotices } from './call-notices.js';

/** Takes a deleted lead's calls out of both sides' calendars. */
@Injectable()
export class DeletedLeads implements OnModuleInit {
  constructor(
    private readonly clock: Clock,
    private readonly leads: LeadsService,
    private readonly mail: MailService,
    private readonly notices: CallNotices,
  ) {}

  onModuleInit(): void {
    this.leads.beforeRemove.add((tx, lead, actor) => this.cancelCalls(tx, lead, actor));
  }

  private async cancelCalls(tx: EntityManager, lead: Lead, actor: Actor) {
    const now = this.clock.now();
    const ahead = await withLead(tx)
      .where({ leadId: lead.id, cancelledAt: IsNull(), startsAt: MoreThan(now) })
      .getMany();
    for (const call of ahead) {
      // Not saved, as the row goes with its lead.
      Object.assign(call, { cancelledAt: now, sequence: call.sequence + 1 });
      await this.notices.withdraw(tx, call, actor);
    }
    await this.mail.keepCancellations(tx, leadSubject(lead));
  }
}
