import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { changesTo, saveChanges } from '../../platform/database/editing.js';
import { effectsOfStatus } from './lead-rules.js';
import { type Lead, type LeadStatus, leadSubject } from './lead.entity.js';

const BEFORE_BOOKED: LeadStatus[] = ['new', 'contacted', 'not_ready', 'closed'];

/** What booking and cancelling a call do to a locked lead. */
@Injectable()
export class LeadBookings {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  /** Returns the status that it left, if it had yet to reach `booked`. */
  async book(
    tx: EntityManager,
    lead: Lead,
    email: string,
    actor: Actor,
  ): Promise<LeadStatus | null> {
    const now = this.clock.now();
    const left = BEFORE_BOOKED.includes(lead.status) ? lead.status : null;
    await this.save(tx, lead, actor, {
      // A visitor who books has had no reply, though they no longer wait for one.
      ...(actor.type === 'staff' && effectsOfStatus(lead, 'booked', now, actor)),
      ...(left && { status: 'booked', awaitingReplySince: null }),
      isBooked: true,
      bookedAt: lead.bookedAt ?? now,
      bookingEmail: email,
    });
    if (left ?? actor.type === 'staff')
      await this.events.publish(tx, { type: 'lead.answered', subject: leadSubject(lead), actor });
    return left;
  }

  /** For when its last call is cancelled. It goes back only if it was a booking that moved it. */
  unbook(tx: EntityManager, lead: Lead, left: LeadStatus | null, actor: Actor): Promise<void> {
    if (lead.status !== 'booked') return this.save(tx, lead, actor, { isBooked: false });
    if (!left) return Promise.resolve();
    return this.save(tx, lead, actor, {
      status: left,
      isBooked: false,
      bookedAt: null,
      ...(left === 'new' && { awaitingReplySince: lead.awaitingReplySince ?? this.clock.now() }),
    });
  }

  private async save(tx: EntityManager, lead: Lead, actor: Actor, wanted: Partial<Lead>) {
    const from = lead.status;
    await saveChanges(tx, lead, changesTo(lead, wanted), this.clock.now());
    if (lead.status !== from)
      await this.events.publish(tx, {
        type: 'lead.status_changed',
        subject: leadSubject(lead),
        actor,
        data: { from, to: lead.status },
      });
  }
}
