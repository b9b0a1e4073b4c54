import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Actor, actorCan } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { retaggerFor, withKnownTags } from '../../core/tags/tags.js';
import { Clock } from '../../platform/clock.js';
import { lockRows, saveAllChanges } from '../../platform/database/edit-many.js';
import {
  assertFresh,
  changesTo,
  findRow,
  lockRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { inBulk } from '../../platform/database/in-bulk.js';
import { lockIds, takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { explainViolations } from '../../platform/database/violations.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import type { BulkClientEditDto, CreateClientDto, UpdateClientDto } from './client.dto.js';
import { Client } from './client.entity.js';

export const hasSignedProposal = (name: string) =>
  `${name} has a signed proposal, which must be kept. Make the client inactive instead.`;

export const EMAIL_OPENS_PORTAL =
  'This address opens the client’s portal, so only an admin or a recruiter can change it';

export const clientSubject = ({ id, companyName }: Pick<Client, 'id' | 'companyName'>) =>
  ({ type: 'client', id, label: companyName }) as const;

@Injectable()
export class ClientsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly staff: StaffService,
  ) {}

  list(query: ListQuery) {
    return findPage(this.db.createQueryBuilder(Client, 'row'), query);
  }

  get(id: number, tx = this.db): Promise<Client> {
    return findRow(tx, Client, id, 'client');
  }

  /** The client that a request's `clientCompanyId` names, safe from deletion until it commits. */
  async getChosen(tx: EntityManager, id: number): Promise<Client> {
    const client = await tx.findOne(Client, { where: { id }, lock: { mode: 'for_key_share' } });
    if (!client) throw new FieldErrors({ clientCompanyId: 'That client does not exist' });
    return client;
  }

  /** The clients that have this address as a contact's, with the likeliest first. */
  withContact(
    { email, companyName }: { email: string; companyName: string | null },
    tx = this.db,
  ): Promise<Client[]> {
    return tx
      .createQueryBuilder(Client, 'row')
      .where(
        `row.id IN (SELECT id FROM client_companies WHERE email = :email
           UNION SELECT client_company_id FROM portal_contacts
           WHERE email = :email AND full_name IS NOT NULL AND NOT is_withdrawn)`,
        { email, companyName },
      )
      .orderBy('name_key(row.company_name) = name_key(:companyName)', 'DESC')
      .addOrderBy('row.email = :email', 'DESC')
      .addOrderBy(`row.status = 'inactive'`)
      .addOrderBy('row.id')
      .getMany();
  }

  create(input: CreateClientDto, actor: Actor, db = this.db): Promise<Client> {
    return inTransaction(db, async (tx) => {
      await this.staff.assertAssignable(tx, input, 'clients.manage');
      const client = await this.insert(tx, await withKnownTags(tx, 'client_companies', input));
      await this.events.publish(tx, {
        type: 'client.created',
        subject: clientSubject(client),
        actor,
        data: { client },
      });
      return client;
    });
  }

  /** Publishes nothing: the caller knows how the client came to be. */
  async insert(
    tx: EntityManager,
    details: CreateClientDto & { convertedFromLeadId?: number },
  ): Promise<Client> {
    const { id } = await tx.save(tx.create(Client, { ...details, ...stamps(this.clock.now()) }));
    return this.get(id, tx);
  }

  update(
    id: number,
    { updatedAt, ...input }: UpdateClientDto,
    actor: Actor,
    db = this.db,
  ): Promise<Client> {
    return inTransaction(db, async (tx) => {
      const client = await lockRow(tx, Client, id, 'client');
      assertFresh(client, updatedAt);
      const changes = changesTo(client, await withKnownTags(tx, 'client_companies', input));
      await this.staff.assertAssignable(tx, changes, 'clients.manage');
      // The main contact can ask for a link to the portal, which shows candidates and resumes.
      if (changes.email !== undefined && !actorCan(actor, 'portal.manage')) {
        throw new FieldErrors({ email: EMAIL_OPENS_PORTAL }, 403);
      }
      const data = await saveChanges(tx, client, changes, this.clock.now());
      if (data)
        await this.events.publish(tx, {
          type: 'client.updated',
          subject: clientSubject(client),
          actor,
          data,
        });
      return this.get(id, tx);
    });
  }

  /** Its roles and unsigned proposals go with it. A signature's foreign key refuses to. */
  remove(id: number, actor: Actor, db = this.db): Promise<{ id: number }> {
    return inTransaction(db, async (tx) => {
      await takeLock(tx, 'bin');
      // A full lock, so that no lead joins it before it is deleted.
      const client = await findRow(tx, Client, id, 'client', {
        lock: { mode: 'pessimistic_write' },
      });
      // Here, so that leads are locked before roles whichever handler runs first.
      await tx.query(
        'SELECT FROM leads WHERE client_company_id = $1 ORDER BY id FOR NO KEY UPDATE',
        [id],
      );
      await this.events.publish(tx, {
        type: 'client.deleting',
        subject: clientSubject(client),
        actor,
        data: { client },
      });
      const mustKeep = (record: string) => () =>
        new ConflictException(
          `${client.companyName} has ${record}, which must be kept. Make the client inactive instead.`,
        );
      await explainViolations(tx.delete(Client, id), {
        placements_job_role_id_fkey: mustKeep('a placement'),
        invoices_client_company_id_fkey: mustKeep('an invoice'),
        proposal_signatures_proposal_id_fkey: () =>
          new ConflictException(hasSignedProposal(client.companyName)),
      });
      await this.events.publish(tx, {
        type: 'client.deleted',
        subject: clientSubject(client),
        actor,
      });
      return { id };
    });
  }

  updateMany(input: BulkClientEditDto, actor: Actor) {
    return inTransaction(this.db, async (tx) => {
      const rows = await lockRows(tx, Client, input.ids);
      await this.staff.assertAssignable(tx, input, 'clients.manage');
      const retag = await retaggerFor(tx, 'client_companies', input);
      const edits = await saveAllChanges(
        tx,
        rows,
        (row) => ({ status: input.status, assignedTo: input.assignedTo, tags: retag(row) }),
        this.clock.now(),
      );
      await this.events.publishAll(
        tx,
        edits.map(({ row, edit }) => ({
          type: 'client.updated',
          subject: clientSubject(row),
          actor,
          data: edit,
        })),
      );
      return { count: rows.length };
    });
  }

  removeMany(ids: number[], actor: Actor) {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'bin');
      // All of them first, as each deletion goes on to lock roles and candidates.
      await lockIds(tx, 'client_companies', ids, 'UPDATE');
      return inBulk(tx, ids, (id, tx) => this.remove(id, actor, tx));
    });
  }
}
