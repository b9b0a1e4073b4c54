import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ActivityService } from '../activity/activity.service.js';
import type { Client } from '../clients/client.entity.js';
import { ClientsService } from '../clients/clients.service.js';
import type { Actor } from '../common/access.js';
import { Clock } from '../common/clock.js';
import { lockRow, saveChanges } from '../common/editing.js';
import { inTransaction } from '../database/transaction.js';
import { effectsOfStatus } from './lead-rules.js';
import { Lead, leadSubject } from './lead.entity.js';

export const HAS_ANOTHER_CLIENT = 'This lead already belongs to another client.';

@Injectable()
export class ConversionService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly clients: ClientsService,
  ) {}

  convert(id: number, actor: Actor, attachTo?: number | null): Promise<Client> {
    return inTransaction(this.db, async (tx) =>
      this.convertLocked(tx, await lockRow(tx, Lead, id, 'lead'), actor, attachTo),
    );
  }

  /** The lock on the lead is what makes a second conversion find the first one's client. */
  async convertLocked(tx: EntityManager, lead: Lead, actor: Actor, attachTo?: number | null) {
    if (lead.clientCompanyId && attachTo && attachTo !== lead.clientCompanyId) {
      throw new ConflictException(HAS_ANOTHER_CLIENT);
    }
    const existingId = lead.clientCompanyId ?? attachTo;
    const client = existingId
      ? await this.clients.getChosen(tx, existingId)
      : await this.clients.insert(tx, {
          companyName: lead.companyName ?? lead.fullName,
          contactName: lead.fullName,
          email: lead.email,
          phone: lead.phone,
          assignedTo: lead.assignedTo,
          followUpOn: lead.followUpOn,
          followUpOwner: lead.followUpOwner,
          convertedFromLeadId: lead.id,
        });
    if (lead.status === 'client' && lead.clientCompanyId) return client;

    await this.activity.record(tx, leadSubject(lead), actor, {
      kind: 'status',
      status: 'client',
      summary: existingId
        ? `Attached to the client ${client.companyName}`
        : `Converted to the client ${client.companyName}`,
    });
    const now = this.clock.now();
    // A new client has taken over the follow-up.
    const followUp = !existingId && { followUpOn: null, followUpOwner: null };
    const changes = { status: 'client', clientCompanyId: client.id, ...followUp } as const;
    await saveChanges(tx, lead, { ...changes, ...effectsOfStatus(lead, 'client', now) }, now);
    return client;
  }
}
