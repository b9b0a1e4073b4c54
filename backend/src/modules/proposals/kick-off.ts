import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { takeLock } from '../../platform/database/locks.js';
import { ClientsService, clientSubject } from '../clients/clients.service.js';
import { JobRole, UNKNOWN_LOCATION } from '../jobs/job-role.entity.js';
import { JobsService } from '../jobs/jobs.service.js';
import { isFull } from '../jobs/role-rules.js';
import { ConversionService } from '../leads/conversion.service.js';
import type { Proposal } from './entities/proposal.entity.js';
import { lockParents } from './parents.js';
import type { ProposalKey } from './proposal-key.js';
import { ProposalReader } from './proposal-reader.js';
import { numberOf } from './proposal-rules.js';
import { findSigningParty, type SigningParty } from './signing-party.js';

/** A filled role's first agreement covers the hires it has, and a further one is for one more. */
function changesOnSigning(role: JobRole) {
  if (!isFull(role)) return { status: 'active' } as const;
  return role.agreement ? ({ status: 'active', places: role.progress.placed + 1 } as const) : {};
}

/** What a signature sets going: an active client, with its leads converted and a live role. */
@Injectable()
export class KickOff {
  constructor(
    private readonly events: EventBus,
    private readonly clients: ClientsService,
    private readonly conversion: ConversionService,
    private readonly jobs: JobsService,
    private readonly reader: ProposalReader,
  ) {}

  /** Locks all that `start` will change. Call it before locking the proposal. */
  async lock(tx: EntityManager, key: ProposalKey): Promise<void> {
    // So that two proposals for one new client, signed at once, do not both add it.
    if (!(await this.reader.find(key, tx)).clientCompanyId) await takeLock(tx, 'clientBySignature');
    await lockParents(tx, 'NO KEY UPDATE', async () => {
      const proposal = await this.reader.find(key, tx);
      const { clientId, leads } = await findSigningParty(tx, proposal);
      return {
        client_companies: [clientId],
        leads: leads.map(({ id }) => id),
        job_roles: [proposal.jobRoleId],
      };
    });
  }

  async start(tx: EntityManager, proposal: Proposal, signerName: string) {
    const party = await findSigningParty(tx, proposal);
    const clientCompanyId =
      party.clientId ?? (await this.addClient(tx, proposal, party, signerName)).id;
    const client = await this.clients.update(clientCompanyId, { status: 'active' }, SYSTEM, tx);
    for (const lead of party.leads)
      await this.conversion.convertLocked(tx, lead, SYSTEM, { clientCompanyId });

    // The role that it was made for may since have been moved to another client.
    const chosen =
      proposal.jobRoleId &&
      (await tx.findOneBy(JobRole, { id: proposal.jobRoleId, clientCompanyId }));
    const details = {
      clientCompanyId,
      title: proposal.roleTitle,
      location: client.location ?? UNKNOWN_LOCATION,
      industry: client.industry,
    };
    const role = chosen
      ? await this.jobs.update(chosen.id, changesOnSigning(chosen), SYSTEM, tx)
      : await this.jobs.create(details, SYSTEM, tx);

    return { role, clientCompanyId, leadId: party.leads[0]?.id ?? proposal.leadId };
  }

  private async addClient(
    tx: EntityManager,
    proposal: Proposal,
    { address, leads }: SigningParty,
    signerName: string,
  ) {
    const [lead] = leads;
    const contact = leads.find(({ email }) => email === address);
    const details = {
      companyName: proposal.clientName,
      email: address ?? '',
      contactName: proposal.contactPerson ?? contact?.fullName ?? signerName,
      phone: contact?.phone ?? null,
      roleTitle: proposal.roleTitle,
      customPrice: proposal.feeCents,
    };
    const client = lead
      ? await this.conversion.convertLocked(tx, lead, SYSTEM, { newClient: true }, details)
      : await this.clients.insert(tx, details);

    await this.events.publish(tx, {
      type: 'client.created',
      subject: clientSubject(client),
      actor: SYSTEM,
      data: { client, bySigning: numberOf(proposal) },
    });
    return client;
  }
}
