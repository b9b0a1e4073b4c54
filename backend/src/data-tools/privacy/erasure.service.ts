import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { Activity } from '../../core/activity/activity.entity.js';
import { EventBus } from '../../core/events/event-bus.js';
import { MailMessage } from '../../core/mail/mail-message.entity.js';
import { Alert } from '../../modules/alerts/alert.entity.js';
import { Candidate } from '../../modules/candidates/candidate.entity.js';
import type { Client } from '../../modules/clients/client.entity.js';
import { Lead } from '../../modules/leads/lead.entity.js';
import { ProposalEvent } from '../../modules/proposals/entities/proposal-event.entity.js';
import { Proposal } from '../../modules/proposals/entities/proposal.entity.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { RecordKind } from '../records/kinds.js';
import { HiringData } from './hiring-data.js';
import { HoldingsService } from './holdings.service.js';
import { ERASED, eraseMentions } from './mentions.js';
import { findPerson, idsOf, type Person } from './person.js';
import { PlacementData } from './placement-data.js';
import type { HoldingsDto } from './privacy.dto.js';

/** Erases a person. Signed agreements and invoices stay, and so does the hash that remembers an unsubscribe. */
@Injectable()
export class ErasureService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly hiring: HiringData,
    private readonly holdings: HoldingsService,
    private readonly placements: PlacementData,
  ) {}

  erase(kind: RecordKind, id: number, actor: Actor): Promise<HoldingsDto> {
    return inTransaction(this.db, async (tx) => {
      const person = await this.findAndLock(tx, kind, id);
      const erased = await this.holdings.count(tx, person);
      await this.hiring.erase(tx, person, actor);
      await this.placements.erase(tx, person);
      await this.deleteRecords(tx, person);
      await this.clearContact(tx, person);
      await eraseMentions(tx, person);
      await this.events.publish(tx, { type: 'person.erased', actor, data: { noun: kind.noun } });
      return erased;
    });
  }

  /** So that, for one, no proposal of theirs is signed between being counted as unsigned and deleted. */
  private async findAndLock(tx: EntityManager, kind: RecordKind, id: number): Promise<Person> {
    // A merge that it waited for may have given them other records, so it looks until nothing is new.
    const held = new Set<string>();
    for (;;) {
      const person = await findPerson(tx, kind, id);
      const wanted = [
        ['client_companies', [...idsOf(person.clients), ...person.shortlistedFor], 'NO KEY UPDATE'],
        ['leads', idsOf(person.leads), 'UPDATE'],
        ['candidates', idsOf(person.candidates), 'UPDATE'],
        ['proposals', idsOf(person.proposals), 'UPDATE'],
      ] as const;
      const rows = wanted.flatMap(([table, ids]) => ids.map((one) => `${table} ${one}`));
      if (rows.every((row) => held.has(row))) return person;
      for (const [table, ids, strength] of wanted)
        await tx.query(`SELECT FROM ${table} WHERE id = ANY($1) ORDER BY id FOR ${strength}`, [
          ids,
        ]);
      for (const row of rows) held.add(row);
    }
  }

  private async deleteRecords(tx: EntityManager, { leads, candidates, proposals, about }: Person) {
    const alertId = In(idsOf(await tx.findBy(Alert, about.alerts)));
    await tx
      .createQueryBuilder()
      .delete()
      .from(MailMessage)
      .where([...about.mail, { alertId }])
      .execute();
    await tx.delete(Alert, { id: alertId });
    await tx.createQueryBuilder().delete().from(Activity).where(about.history).execute();
    await tx.delete(ProposalEvent, { proposalId: In(idsOf(proposals)) });
    await tx.delete(Proposal, { id: In(idsOf(proposals.filter(({ signedAt }) => !signedAt))) });
    await tx.update(Proposal, { id: In(idsOf(proposals)) }, { notes: null });
    await tx.delete(Lead, { id: In(idsOf(leads)) });
    await tx.delete(Candidate, { id: In(idsOf(candidates)) });
  }

  /** A client is a business, which stays. It loses only this person. */
  private async clearContact(tx: EntityManager, { clients, emails, names }: Person) {
    for (const client of clients) {
      const changes: Partial<Client> = {
        ...(emails.includes(client.email) && { contactName: ERASED, email: '', phone: null }),
        ...(emails.includes(client.billingEmail ?? '') && { billingEmail: null }),
        ...(names.includes(client.companyName) && { companyName: ERASED }),
      };
      await saveChanges(tx, client, changes, this.clock.now());
    }
  }
}
