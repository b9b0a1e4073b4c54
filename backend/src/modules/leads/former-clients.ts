import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { Lead, leadSubject } from './lead.entity.js';

/** One that was imported as a client has no earlier status. */
const statusBeforeClient = ({ statusHistory }: Lead) =>
  statusHistory.findLast(({ status }) => status !== 'client')?.status ?? 'closed';

/** Undoes the conversion of a deleted client's leads, so that they stop counting as clients. */
@Injectable()
export class FormerClients {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  @OnEvent('client.deleting')
  async release(tx: EntityManager, { actor, data }: DomainEvent<'client.deleting'>): Promise<void> {
    const { id: clientCompanyId, companyName } = data.client;
    const leads = await tx.find(Lead, {
      where: { clientCompanyId },
      order: { id: 'ASC' },
    });
    for (const lead of leads) {
      const status = lead.status === 'client' ? statusBeforeClient(lead) : null;

      const changes = { status: status ?? lead.status, clientCompanyId: null, convertedAt: null };
      await saveChanges(tx, lead, changes, this.clock.now());
      await this.events.publish(tx, {
        type: 'lead.lost_client',
        subject: leadSubject(lead),
        actor,
        data: { companyName, status },
      });
    }
  }
}
