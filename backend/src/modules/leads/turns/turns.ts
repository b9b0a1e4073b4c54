import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Clock } from '../../../platform/clock.js';
import { runPrepared } from '../../../platform/database/prepared.js';
import { levelsWith } from '../../../shared/permissions.js';
import { type Lead, leadSubject } from '../lead.entity.js';

type ArrivedLead = Pick<Lead, 'id' | 'fullName' | 'assignedTo'> &
  Partial<Pick<Lead, 'clientCompanyId'>>;

/** Deactivating locks the same row, so nobody is given a lead after their work has been handed over. */
const LOCK_TAKERS = `SELECT id FROM staff WHERE takes_turns AND is_active AND role = ANY($1)
  ORDER BY id FOR NO KEY UPDATE`;

const TAKE_TURN = `WITH taken AS (
    UPDATE staff SET last_turn = (SELECT max(last_turn) + 1 FROM staff)
    WHERE id = (SELECT id FROM staff WHERE id = ANY($1) ORDER BY last_turn, id LIMIT 1) RETURNING id),
  assigned AS (
    UPDATE leads SET assigned_to = taken.id, updated_at = greatest($3, updated_at + interval '1 ms')
    FROM taken WHERE leads.id = $2)
  SELECT id FROM taken`;

/** Shares out the leads that the site brings among the staff who take turns. */
@Injectable()
export class Turns {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  /**
   * Gives a locked lead, and the object that stands for it, to whoever has waited longest. It leaves
   * one that has an owner or a client, and does nothing while nobody takes turns.
   */
  async assign(tx: EntityManager, lead: ArrivedLead): Promise<void> {
    if (lead.assignedTo ?? lead.clientCompanyId) return;
    const takers = await runPrepared<{ id: number }>(tx, LOCK_TAKERS, [levelsWith('leads.manage')]);
    if (takers.length === 0) return;
    // A statement of its own, so that it sees the turns that were taken while it waited for the lock.
    const [{ id: ownerId }] = await tx.query<[{ id: number }]>(TAKE_TURN, [
      takers.map(({ id }) => id),
      lead.id,
      this.clock.now(),
    ]);
    lead.assignedTo = ownerId;
    await this.events.publish(tx, {
      type: 'lead.assigned_in_turn',
      subject: leadSubject(lead),
      actor: SYSTEM,
      data: { ownerId },
    });
  }
}
