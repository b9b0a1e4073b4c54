import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { type Actor, SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Staff } from '../../../core/staff/staff.entity.js';
import { StaffService } from '../../../core/staff/staff.service.js';
import { Clock } from '../../../platform/clock.js';
import { takeLock } from '../../../platform/database/locks.js';
import { runPrepared } from '../../../platform/database/prepared.js';
import { inTransaction } from '../../../platform/database/transaction.js';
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
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly staff: StaffService,
  ) {}

  /** The next comes first. */
  async takers(tx = this.db): Promise<number[]> {
    const takers = await tx.find(Staff, {
      select: { id: true },
      where: { takesTurns: true, isActive: true, role: In(levelsWith('leads.manage')) },
      order: { lastTurn: 'ASC', id: 'ASC' },
    });
    return takers.map(({ id }) => id);
  }

  setTakers(staffIds: number[], actor: Actor): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      for (const id of new Set(staffIds))
        await this.staff.assertMayOpen(tx, 'staffIds', id, 'leads.manage');
      const [, changed] = await tx.query<[unknown, number]>(
        'UPDATE staff SET takes_turns = NOT takes_turns WHERE takes_turns <> (id = ANY($1))',
        [staffIds],
      );
      if (changed === 0) return;
      const takers = await tx.find(Staff, { where: { takesTurns: true }, order: { id: 'ASC' } });
      const names = takers.map(({ name }) => name);
      await this.events.publish(tx, { type: 'turns.changed', actor, data: { names } });
    });
  }

  /**
   * Gives a locked lead, and the object that stands for it, to whoever has waited longest. It leaves
   * a client's contact and one whose owner is still here, and does nothing while nobody takes turns.
   */
  async assign(tx: EntityManager, lead: ArrivedLead): Promise<void> {
    if (lead.clientCompanyId) return;
    if (lead.assignedTo && (await this.staff.findAllowed(tx, 'leads.manage', lead.assignedTo)))
      return;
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
