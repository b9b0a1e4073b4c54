import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull } from 'typeorm';
import { OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { Clock } from '../../platform/clock.js';
import { FollowUp } from './follow-up.entity.js';
import { FollowUpsService } from './follow-ups.service.js';
import { copyNextFollowUp, nextFollowUpOf } from './next-follow-up.js';

/** Keeps follow-ups in step with what is done to a lead or a client. */
@Injectable()
export class RecordChanges {
  constructor(
    private readonly clock: Clock,
    private readonly followUps: FollowUpsService,
  ) {}

  @OnEvent('lead.created', 'client.created')
  async setFirst(
    tx: EntityManager,
    { subject, actor, data }: DomainEvent<'lead.created' | 'client.created'>,
  ) {
    const { followUpOn: dueOn, followUpOwner: ownerId } = 'lead' in data ? data.lead : data.client;
    // A client that a signature made already has its lead's.
    if (subject && dueOn && !(await nextFollowUpOf(tx, subject)))
      await this.followUps.set(tx, subject, { dueOn, ownerId }, actor);
  }

  /** Writing `followUpOn` or `followUpOwner` sets, changes or finishes the next open follow-up. */
  @OnEvent('lead.updated', 'client.updated')
  async changeNext(
    tx: EntityManager,
    { subject, actor, data: { before, changes } }: DomainEvent<'lead.updated' | 'client.updated'>,
  ) {
    if (!subject || !('followUpOn' in changes || 'followUpOwner' in changes)) return;
    const { followUpOn: dueOn, followUpOwner: ownerId } = { ...before, ...changes };
    const next = await nextFollowUpOf(tx, subject);
    if (next) {
      const change = dueOn ? { dueOn, ownerId } : { isDone: true };
      await this.followUps.change(tx, subject, next, change, actor);
    } else if (dueOn) await this.followUps.set(tx, subject, { dueOn, ownerId }, actor);
  }

  @OnEvent('lead.converted')
  async handToClient(tx: EntityManager, { subject, data }: DomainEvent<'lead.converted'>) {
    if (!subject || !data.isNewClient) return;
    const now = this.clock.now();
    await tx.update(
      FollowUp,
      { leadId: subject.id, doneAt: IsNull() },
      { leadId: null, clientCompanyId: data.client.id },
    );
    await copyNextFollowUp(tx, subject, now);
    await copyNextFollowUp(tx, { type: 'client', id: data.client.id }, now);
  }

  @OnEvent('record.merged')
  async joinBoth(tx: EntityManager, { subject }: DomainEvent<'record.merged'>) {
    if (subject) await copyNextFollowUp(tx, subject, this.clock.now());
  }
}
