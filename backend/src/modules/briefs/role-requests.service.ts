import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull } from 'typeorm';
import { EventBus } from '../../core/events/event-bus.js';
import { isOwnedBy, proposalOwnerIn, type Whose } from '../../core/staff/owners.js';
import { Clock } from '../../platform/clock.js';
import { lockRow } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { present } from '../../platform/http/dto.js';
import { Page } from '../../platform/listing/page.js';
import { LIMITS } from '../../shared/limits.js';
import { toDollars } from '../../shared/money.js';
import { plainWords } from '../../shared/text.js';
import { Client } from '../clients/client.entity.js';
import { type Contact, contactActor } from '../clients/contacts/contacts.service.js';
import { Proposal } from '../proposals/entities/proposal.entity.js';
import { proposalSubject } from '../proposals/proposal-rules.js';
import { ProposalsService } from '../proposals/proposals.service.js';
import { type RequestRoleDto, RoleRequestDto } from './brief.dto.js';
import { RoleRequest } from './role-request.entity.js';

const MOST_WAITING = 5;
export const ENOUGH_REQUESTS = `We are already working on ${MOST_WAITING} roles that you asked for. Please call us about any more.`;

const requestsFor = (whose: Whose) => `
  SELECT asked.id AS "proposalId", asked.role_title AS title, asked.client_name AS "clientName",
    request.places, request.created_at AS "createdAt", count(*) OVER ()::integer AS total
  FROM role_requests request JOIN proposals asked ON asked.id = request.proposal_id
  WHERE asked.status = 'draft' AND ($1::integer IS NULL OR asked.client_company_id = $1)
    AND ${isOwnedBy(proposalOwnerIn('asked'), whose)}
  ORDER BY request.id LIMIT $2`;

/** A client's request to fill another role. It waits as a draft proposal, until staff send or delete that. */
@Injectable()
export class RoleRequestsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly proposals: ProposalsService,
  ) {}

  /** Oldest first, of one client or of all. */
  async waiting(
    limit: number,
    { clientCompanyId, whose }: { clientCompanyId?: number; whose?: Whose },
    tx = this.db,
  ): Promise<Page<RoleRequestDto>> {
    const rows = await tx.query<(RoleRequestDto & { total: number })[]>(requestsFor(whose), [
      clientCompanyId,
      limit,
    ]);
    return new Page(
      rows.map((row) => present(RoleRequestDto, row)),
      rows[0]?.total ?? 0,
      0,
    );
  }

  async waitingOf({ clientCompanyId }: Contact, tx = this.db): Promise<RoleRequestDto[]> {
    return (await this.waiting(MOST_WAITING, { clientCompanyId }, tx)).rows;
  }

  /** The same request again changes nothing. One with other details may be a correction or a second role. */
  add(
    contact: Contact,
    { title, location = null, places = 1, message = null }: RequestRoleDto,
  ): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const { clientCompanyId, fullName, email } = contact;
      const client = await lockRow(tx, Client, clientCompanyId, 'client');
      const waiting = await this.waitingOf(contact, tx);
      const alike = waiting.filter((one) => plainWords(one.title) === plainWords(title));
      const same = {
        proposalId: In(alike.map(({ proposalId }) => proposalId)),
        location: location ?? IsNull(),
        places,
        message: message ?? IsNull(),
      };
      if (await tx.existsBy(RoleRequest, same)) return;
      if (waiting.length >= MOST_WAITING) throw new ConflictException(ENOUGH_REQUESTS);

      const actor = contactActor(contact);
      const details = {
        clientCompanyId,
        roleTitle: title,
        contactPerson: fullName,
        contactEmail: email,
      };
      // A price below the least that a proposal takes is for staff to put right, not the client.
      const isPriced = (client.customPrice ?? Infinity) >= LIMITS.feeMinCents;
      const price = isPriced ? {} : { investmentAmount: toDollars(LIMITS.feeMinCents) };
      const proposal = await this.proposals.create({ ...details, ...price }, actor, tx);
      const request = { proposalId: proposal.id, location, places, message };
      await tx.insert(RoleRequest, { ...request, createdAt: this.clock.now() });
      await this.events.publish(tx, {
        type: 'role.requested',
        subject: proposalSubject(await tx.findOneByOrFail(Proposal, { id: proposal.id })),
        actor,
        data: { contact, title, request },
      });
    });
  }
}
