import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { ActivityService } from '../activity/activity.service.js';
import { Client } from '../clients/client.entity.js';
import { ClientsService, clientSubject } from '../clients/clients.service.js';
import { SYSTEM } from '../common/access.js';
import { formatMoney } from '../common/money.js';
import { takeTurn } from '../database/locks.js';
import { JobRole } from '../jobs/job-role.entity.js';
import { JobsService, roleSubject } from '../jobs/jobs.service.js';
import type { Proposal } from './entities/proposal.entity.js';
import { numberOf } from './proposal-rules.js';

/** What a signature sets going: an active client, with a live role. */
@Injectable()
export class KickOff {
  constructor(
    private readonly activity: ActivityService,
    private readonly clients: ClientsService,
    private readonly jobs: JobsService,
  ) {}

  async start(tx: EntityManager, proposal: Proposal, signerName: string) {
    const clientCompanyId =
      proposal.clientCompanyId ?? (await this.findOrAddClient(tx, proposal, signerName)).id;
    const client = await this.clients.update(clientCompanyId, { status: 'active' }, SYSTEM, tx);

    // The role that it was made for may since have been moved to another client.
    const chosen =
      proposal.jobRoleId &&
      (await tx.findOneBy(JobRole, { id: proposal.jobRoleId, clientCompanyId }));
    const details = {
      clientCompanyId,
      title: proposal.roleTitle,
      location: client.location ?? 'To be confirmed',
      industry: client.industry,
    };
    const role = chosen
      ? await this.jobs.activate(tx, chosen.id, SYSTEM)
      : await this.jobs.create(details, SYSTEM, tx);
    await this.activity.record(tx, roleSubject(role), SYSTEM, {
      kind: 'signed',
      summary: `${numberOf(proposal)} was signed, at ${formatMoney(proposal.feeCents)} for each hire`,
    });
    return { clientCompanyId, jobRoleId: role.id };
  }

  /** The same name and address are the same client, even for two proposals signed at once. */
  private async findOrAddClient(tx: EntityManager, proposal: Proposal, signerName: string) {
    const companyName = proposal.clientName;
    const email = proposal.sentTo ?? proposal.contactEmail ?? '';
    await takeTurn(tx, 'clientBySignature');
    const known = await tx
      .createQueryBuilder(Client, 'row')
      .where({ email })
      .andWhere('search_fold(row.company_name) = search_fold(:companyName)', { companyName })
      .orderBy('row.id')
      .getOne();
    if (known) return known;

    const client = await this.clients.insert(tx, {
      companyName,
      email,
      contactName: proposal.contactPerson ?? signerName,
      roleTitle: proposal.roleTitle,
      customPrice: proposal.feeCents,
    });
    const summary = `Became a client by signing ${numberOf(proposal)}`;
    await this.activity.recordCreation(tx, clientSubject(client), SYSTEM, summary, client);
    return client;
  }
}
