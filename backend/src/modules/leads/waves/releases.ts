import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull, Not } from 'typeorm';
import { type Actor, SYSTEM } from '../../../core/access/actor.js';
import { EventBus, OnEvent } from '../../../core/events/event-bus.js';
import type { DomainEvent } from '../../../core/events/event.js';
import { runPrepared } from '../../../platform/database/prepared.js';
import { beforeCommit } from '../../../platform/database/transaction.js';
import { Lead, leadSubject } from '../lead.entity.js';

type Work = 'lead.answered' | 'lead.updated' | 'lead.noted' | 'follow_up.set';

/** Takes a lead out of those set aside, so that clearing a wave cannot delete someone real. */
@Injectable()
export class Releases {
  constructor(private readonly events: EventBus) {}

  /** Returns the lead, unless it was not set aside. Marking one as a dud is no reason to keep it. */
  async release(tx: EntityManager, id: number, actor: Actor, { unlessDud = false } = {}) {
    const [released] = await runPrepared(
      tx,
      `UPDATE leads SET set_aside_at = NULL, sender_hash = NULL
       WHERE id = $1 AND set_aside_at IS NOT NULL AND NOT ($2 AND status IN ('closed', 'dnq'))
       RETURNING id`,
      [id, unlessDud],
    );
    if (!released) return undefined;
    const lead = await tx.findOneByOrFail(Lead, { id });
    await this.events.publish(tx, {
      type: 'lead.released',
      subject: leadSubject(lead),
      actor,
      data: { lead },
    });
    await this.finishIfNoneLeft(tx);
    return lead;
  }

  /** It looks once, at the end of the action, however many leads that took away. */
  @OnEvent('lead.deleting', 'record.merged', 'person.erased')
  finishIfNoneLeft(tx: EntityManager): Promise<void> {
    return beforeCommit(tx, this.finish, [true]);
  }

  private readonly finish = async (tx: EntityManager) => {
    if (!(await tx.existsBy(Lead, { setAsideAt: Not(IsNull()) })))
      await this.events.publish(tx, { type: 'wave.ended', actor: SYSTEM });
  };

  /** A visitor who books a call counts as answered, and so is kept too. */
  @OnEvent('lead.answered', 'lead.updated', 'lead.noted', 'follow_up.set')
  async atWork(tx: EntityManager, { subject, actor }: DomainEvent<Work>): Promise<void> {
    if (subject?.type === 'lead') await this.release(tx, subject.id, actor, { unlessDud: true });
  }

  @OnEvent('proposal.created')
  async atProposal(tx: EntityManager, { actor, data }: DomainEvent<'proposal.created'>) {
    if (data.proposal.leadId) await this.release(tx, data.proposal.leadId, actor);
  }
}
