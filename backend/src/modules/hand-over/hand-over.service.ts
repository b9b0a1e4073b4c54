import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Actor, staffIdOf } from '../../core/access/actor.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import type { Staff } from '../../core/staff/staff.entity.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Clock } from '../../platform/clock.js';
import { lockIds, takeLock } from '../../platform/database/locks.js';
import { FieldErrors } from '../../platform/http/errors.js';
import {
  describeWork,
  needsRecruiter,
  type Work,
  WORK_KINDS,
  type WorkKind,
} from '../../shared/hand-over.js';
import { type AccessLevel, can } from '../../shared/permissions.js';
import { copyOwnersOf } from '../follow-ups/next-follow-up.js';
import { HELD, IS_OPEN_ROLE, IS_ROLE_THROUGH_CLIENT, isStranded } from './held-work.js';

/** In the order of locks. */
const KINDS = Object.keys(HELD) as WorkKind[];

const RECORDS = [
  { kind: 'clients', column: 'client_company_id', label: 'company_name' },
  { kind: 'leads', column: 'lead_id', label: 'full_name' },
  { kind: 'roles', column: 'job_role_id', label: 'title' },
] as const;

/** It counts as an edit, so that a form left open cannot put the old owner back. */
const EDITED = `updated_at = greatest($3, updated_at + interval '1 ms')`;

type Ids = Record<WorkKind, number[]>;

const byKind = <Value>(valueOf: (kind: WorkKind) => Value) =>
  Object.fromEntries(WORK_KINDS.map((kind) => [kind, valueOf(kind)])) as Record<WorkKind, Value>;

const idsOf = async (tx: EntityManager, sql: string, values: unknown[]) =>
  (await tx.query<{ id: number }[]>(sql, values)).map(({ id }) => id);

/** Moves a member's open work to a colleague. What is finished keeps its owner, for Reports. */
@Injectable()
export class HandOverService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly staff: StaffService,
  ) {}

  /** What they could not carry on with at a level, or all that they hold with none. */
  async count(id: number, level?: AccessLevel): Promise<Work> {
    await this.staff.get(id);
    const counts = KINDS.map(
      (kind) =>
        `(SELECT count(*)::integer FROM ${HELD[kind].table} row WHERE ${isStranded(kind, level)}) AS "${kind}"`,
    );
    return (await this.db.query<[Work]>(`SELECT ${counts.join(', ')}`, [id]))[0];
  }

  @OnEvent('staff.handing_over')
  async handOver(
    tx: EntityManager,
    { actor, data }: DomainEvent<'staff.handing_over'>,
  ): Promise<void> {
    const { member, level, takerId } = data;
    // Their calls are handed on next, and that lock comes before any row's.
    await takeLock(tx, 'bookings');
    // A lead that is being given to them in turn is waited for.
    await lockIds(tx, 'staff', [member.id]);
    const ids = byKind<number[]>(() => []);
    for (const kind of KINDS)
      ids[kind] = await idsOf(
        tx,
        `SELECT id FROM ${HELD[kind].table} row WHERE ${isStranded(kind, level)} ORDER BY id FOR NO KEY UPDATE`,
        [member.id],
      );
    const held = byKind((kind) => ids[kind].length);
    const taker = takerId === null ? null : await this.takerFor(tx, takerId, member, held);
    if (describeWork(held).length === 0) return;

    await this.moveRecords(tx, ids, member, taker, actor);
    const work = { ...held, ...(await this.moveTheRest(tx, ids, member, taker)) };
    await this.events.publish(tx, {
      type: 'staff.handed_over',
      actor,
      data: {
        name: member.name,
        taker: taker && { id: taker.id, name: taker.name },
        work,
      },
    });
  }

  private async takerFor(tx: EntityManager, id: number, member: Staff, held: Work) {
    const taker = await this.staff.findActive(id, tx);
    if (!taker || id === member.id)
      throw new FieldErrors({ handOverTo: 'Choose another active staff member' });
    if (needsRecruiter(held) && !can(taker.role, 'leads.manage', 'hiring.manage')) {
      throw new FieldErrors({
        handOverTo: `${taker.name} is a ${taker.role}, and cannot open leads or roles`,
      });
    }
    return taker;
  }

  /** In bulk, with no event for each record: there may be thousands. */
  private async moveRecords(
    tx: EntityManager,
    ids: Ids,
    member: Staff,
    taker: Staff | null,
    actor: Actor,
  ) {
    const now = this.clock.now();
    // Or the roles that they filled would pass with the client, and count as the taker's.
    await tx.query(
      `UPDATE job_roles row SET assigned_to = $1, ${EDITED}
       WHERE NOT ${IS_OPEN_ROLE} AND ${IS_ROLE_THROUGH_CLIENT} AND row.client_company_id = ANY($2)`,
      [member.id, ids.clients, now],
    );
    const summary = `Handed over from ${member.name} to ${taker?.name ?? 'nobody'}`;
    for (const { kind, column, label } of RECORDS)
      await tx.query(
        `WITH moved AS (UPDATE ${HELD[kind].table} SET assigned_to = $1, ${EDITED}
           WHERE id = ANY($2) RETURNING id, ${label} AS label)
         INSERT INTO activity (${column}, subject_label, event, kind, summary, created_at, actor_type, actor_name, actor_id)
         SELECT id, label, 'staff.handed_over', 'assigned', $4, $3, $5, $6, $7 FROM moved`,
        [taker?.id, ids[kind], now, summary, actor.type, actor.name, staffIdOf(actor)],
      );
  }

  /** Returns how many the taker was given. What they may not open is left to its record's owner. */
  private async moveTheRest(tx: EntityManager, ids: Ids, member: Staff, taker: Staff | null) {
    const now = this.clock.now();
    const give = async (kind: WorkKind, also = '', ...values: unknown[]) => {
      const { table, column, suits } = HELD[kind];
      if (!taker) return 0;
      const sql = `WITH given AS (UPDATE ${table} row SET ${column} = $1${also && `, ${also}`}
        WHERE id = ANY($2) AND ${suits({ level: taker.role })} RETURNING id) SELECT id FROM given`;
      return (await idsOf(tx, sql, [taker.id, ids[kind], ...values])).length;
    };
    for (const kind of ['followUps', 'conversations'] as const)
      await tx.query(
        `UPDATE ${HELD[kind].table} SET ${HELD[kind].column} = NULL WHERE id = ANY($1)`,
        [ids[kind]],
      );
    const given = {
      followUps: await give('followUps', EDITED, now),
      conversations: await give('conversations'),
      sequences: await give('sequences'),
      // Nothing that one person wrote goes out in another's name unread.
      drafts: await give(
        'drafts',
        `${EDITED}, send_at = NULL, problem = $4`,
        now,
        `${member.name} had scheduled it, and their work was handed to you`,
      ),
    };
    await copyOwnersOf(tx, ids.followUps, now);
    return taker ? given : {};
  }
}
