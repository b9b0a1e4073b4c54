import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { ActivityService } from '../../core/activity/activity.service.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { sentenceCase } from '../../shared/text.js';
import { ClientsService } from '../clients/clients.service.js';
import { Lead, leadSubject } from './lead.entity.js';

/** One that was imported as a client has no earlier status. */
const statusBeforeClient = ({ statusHistory }: Lead) =>
  statusHistory.findLast(({ status }) => status !== 'client')?.status ?? 'closed';

/** Undoes the conversion of a deleted client's leads, so that they stop counting as clients. */
@Injectable()
export class FormerClients implements OnModuleInit {
  constructor(
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly clients: ClientsService,
  ) {}

  onModuleInit(): void {
    this.clients.beforeRemove.add((tx, id, actor) => this.release(tx, id, actor));
  }

  private async release(tx: EntityManager, clientCompanyId: number, actor: Actor) {
    const { companyName } = await this.clients.get(clientCompanyId, tx);
    const leads = await tx.find(Lead, {
      where: { clientCompanyId },
      order: { id: 'ASC' },
      lock: { mode: 'for_no_key_update' },
    });
    for (const lead of leads) {
      const status = lead.status === 'client' ? statusBeforeClient(lead) : null;
      await this.activity.record(tx, leadSubject(lead), actor, {
        kind: status ? 'status' : 'edited',
        status,
        summary: `Deleted the client ${companyName}${status ? `, which moved this lead to ${sentenceCase(status)}` : ''}`,
      });
      const changes = { status: status ?? lead.status, clientCompanyId: null, convertedAt: null };
      await saveChanges(tx, lead, changes, this.clock.now());
    }
  }
}
