import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { saveAllChanges } from '../../platform/database/edit-many.js';
import { saveChanges } from '../../platform/database/editing.js';
import { effectsOfStatus } from './lead-rules.js';
import { type Lead, type LeadStatus, leadSubject } from './lead.entity.js';

/** Every way of answering a lead comes through here, so that its alerts close with the clock. */
@Injectable()
export class ReplyClock {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  /** Saves `changes` to a locked lead that staff have brought as far as `stage`. */
  async answer(
    tx: EntityManager,
    lead: Lead,
    actor: Actor,
    stage: LeadStatus,
    changes: Partial<Lead> = {},
    answeredAt = this.clock.now(),
  ) {
    const now = this.clock.now();
    await saveChanges(
      tx,
      lead,
      { ...changes, ...effectsOfStatus(lead, stage, answeredAt, actor) },
      now,
    );
    await this.events.publish(tx, { type: 'lead.answered', subject: leadSubject(lead), actor });
  }

  /** Staff change a locked lead's status, to any but Client. */
  moveTo(tx: EntityManager, lead: Lead, to: LeadStatus, actor: Actor): Promise<void> {
    return this.moveAllTo(tx, [lead], to, actor);
  }

  async moveAllTo(tx: EntityManager, leads: Lead[], to: LeadStatus, actor: Actor): Promise<void> {
    const now = this.clock.now();
    const moves = leads.map((lead) => ({
      subject: leadSubject(lead),
      actor,
      data: { from: lead.status, to },
    }));
    await saveAllChanges(
      tx,
      leads,
      (lead) => ({ status: to, ...effectsOfStatus(lead, to, now, actor) }),
      now,
    );
    await this.events.publishAll(
      tx,
      moves.map(({ subject }) => ({ type: 'lead.answered', subject, actor })),
    );
    await this.events.publishAll(
      tx,
      moves.map((move) => ({ type: 'lead.status_changed', ...move })),
    );
  }
}
