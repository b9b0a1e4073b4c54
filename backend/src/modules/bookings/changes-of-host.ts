import { Injectable } from '@nestjs/common';
import { Any, type EntityManager, IsNull, MoreThan } from 'typeorm';
import { OnEvent, OnEvents } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { Clock } from '../../platform/clock.js';
import { takeLock } from '../../platform/database/locks.js';
import { Hosts, isGone } from '../calendars/hosts.js';
import type { Booking } from './booking.entity.js';
import { withLead } from './bookings.list.js';
import { BookingsService } from './bookings.service.js';

/** Hands calls on when their lead changes owner, or their host leaves. With nobody free, they stay. */
@Injectable()
export class ChangesOfHost {
  constructor(
    private readonly clock: Clock,
    private readonly bookings: BookingsService,
    private readonly hosts: Hosts,
  ) {}

  @OnEvents('lead.updated')
  async followOwner(tx: EntityManager, events: DomainEvent<'lead.updated'>[]) {
    const handed = events.filter(({ data }) => data.changes.assignedTo);
    if (!handed[0]) return;
    const leadId = Any(handed.flatMap(({ subject }) => subject?.id ?? []));
    for (const call of await this.ahead(tx).andWhere({ leadId }).getMany()) {
      const ownerId = call.lead.assignedTo;
      if (ownerId && call.hostId !== ownerId && (await this.freeFor(tx, call)).includes(ownerId))
        await this.bookings.handOver(tx, call, ownerId, handed[0].actor);
    }
  }

  @OnEvent('staff.deactivated', 'staff.level_changed')
  async relieve(
    tx: EntityManager,
    { actor }: DomainEvent<'staff.deactivated' | 'staff.level_changed'>,
  ) {
    await takeLock(tx, 'bookings');
    for (const { id } of await this.ahead(tx).andWhere(isGone('row.host_id', 'sales')).getMany()) {
      const call = await this.bookings.lock(tx, id);
      const [hostId] = await this.freeFor(tx, call);
      if (hostId) await this.bookings.handOver(tx, call, hostId, actor);
    }
  }

  private ahead(tx: EntityManager) {
    return withLead(tx).where({ cancelledAt: IsNull(), startsAt: MoreThan(this.clock.now()) });
  }

  private async freeFor(tx: EntityManager, call: Booking): Promise<number[]> {
    await takeLock(tx, 'hosts');
    return this.hosts.freeAt(
      tx,
      { purpose: 'sales', ownerId: call.lead.assignedTo, held: call },
      call,
    );
  }
}
