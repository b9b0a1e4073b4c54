import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { lockRow } from '../../platform/database/editing.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { CreateClientDto } from '../clients/client.dto.js';
import type { Client } from '../clients/client.entity.js';
import { ClientsService } from '../clients/clients.service.js';
import { lockClientsOf } from './lead-locks.js';
import type { ConvertLeadDto } from './lead.dto.js';
import { Lead, leadSubject } from './lead.entity.js';
import { ReplyClock } from './reply-clock.js';

export const HAS_ANOTHER_CLIENT = 'This lead already belongs to another client.';

/** Makes a lead a client: the one that staff chose, or that has its address, or else a new one. */
@Injectable()
export class ConversionService {
  constructor(
    private readonly db: EntityManager,
    private readonly events: EventBus,
    private readonly clients: ClientsService,
    private readonly replyClock: ReplyClock,
  ) {}

  convert(id: number, actor: Actor, choice: ConvertLeadDto = {}, db = this.db): Promise<Client> {
    if (choice.clientCompanyId && choice.newClient) {
      throw new FieldErrors({ newClient: 'Choose an existing client or a new one, not both' });
    }
    return inTransaction(db, async (tx) => {
      await this.prepare(tx, [id], choice.clientCompanyId);
      return this.convertLocked(tx, await lockRow(tx, Lead, id, 'lead'), actor, choice);
    });
  }

  /** Takes the locks that come before those of the leads to be converted. */
  async prepare(tx: EntityManager, leadIds: number[], chosenId?: number | null): Promise<void> {
    // Shared with signing, so that the two cannot each add a client for one address.
    await takeLock(tx, 'clientBySignature');
    await lockClientsOf(tx, leadIds, 'KEY SHARE', chosenId);
  }

  /** The lock on the lead is what makes a second conversion find the first one's client. */
  async convertLocked(
    tx: EntityManager,
    lead: Lead,
    actor: Actor,
    { clientCompanyId: chosenId, newClient }: ConvertLeadDto = {},
    /** For a new client, in place of the lead's own. */
    details: Partial<CreateClientDto> = {},
  ): Promise<Client> {
    if (lead.clientCompanyId && chosenId && chosenId !== lead.clientCompanyId) {
      throw new ConflictException(HAS_ANOTHER_CLIENT);
    }
    const existingId =
      lead.clientCompanyId ??
      chosenId ??
      (newClient ? null : (await this.clients.withContact(lead, tx))[0]?.id);
    const client = existingId
      ? await this.clients.getChosen(tx, existingId)
      : await this.clients.insert(tx, {
          companyName: lead.companyName ?? lead.fullName,
          contactName: lead.fullName,
          email: lead.email,
          phone: lead.phone,
          assignedTo: lead.assignedTo,
          convertedFromLeadId: lead.id,
          ...details,
        });
    if (lead.status === 'client' && lead.clientCompanyId) return client;

    await this.replyClock.answer(tx, lead, actor, 'client', {
      status: 'client',
      clientCompanyId: client.id,
    });
    await this.events.publish(tx, {
      type: 'lead.converted',
      subject: leadSubject(lead),
      actor,
      data: { client, isNewClient: !existingId },
    });
    // Read again, as a new client has now taken over the lead's follow-ups.
    return this.clients.get(client.id, tx);
  }
}
