import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { Activity } from '../activity/activity.entity.js';
import { ActivityService } from '../activity/activity.service.js';
import { Alert } from '../alerts/alert.entity.js';
import { Candidate } from '../candidates/candidate.entity.js';
import type { Client } from '../clients/client.entity.js';
import type { Actor } from '../common/access.js';
import { Clock } from '../common/clock.js';
import { saveChanges } from '../common/editing.js';
import { inTransaction } from '../database/transaction.js';
import { Lead } from '../leads/lead.entity.js';
import { MailMessage } from '../mail/mail-message.entity.js';
import { ProposalEvent } from '../proposals/entities/proposal-event.entity.js';
import { Proposal } from '../proposals/entities/proposal.entity.js';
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
    private readonly activity: ActivityService,
    private readonly hiring: HiringData,
    private readonly holdings: HoldingsService,
    private readonly placements: PlacementData,
  ) {}

  erase(kind: RecordKind, id: number, actor: Actor): Promise<HoldingsDto> {
    return inTransaction(this.db, async (tx) => {
      await this.lock(tx, await findPerson(tx, kind, id));
      const person = await findPerson(tx, kind, id);
      const erased = await this.holdings.count(tx, person);
      await this.hiring.erase(tx, person, actor);
      await this.placements.erase(tx, person);
      await this.deleteRecords(tx, person);
      await this.clearContact(tx, person);
      await eraseMentions(tx, person);
      await this.activity.record(tx, undefined, actor, {
        kind: 'deleted',
        summary: `Erased all that was held on a ${kind.noun}`,
      });
      return erased;
    });
  }

  /** So that, for one, no proposal of theirs is signed between being counted as unsigned and deleted. */
  private async lock(tx: EntityManager, person: Person) {
    const clients = [...idsOf(person.clients), ...person.shortlistedFor];
    for (const [table, ids, strength] of [
      ['client_companies', clients, 'NO KEY UPDATE'],
      ['leads', idsOf(person.leads), 'UPDATE'],
      ['candidates', idsOf(person.candidates), 'UPDATE'],
      ['proposals', idsOf(person.proposals), 'UPDATE'],
    ] as const)
      await tx.query(`SELECT FROM ${table} WHERE id = ANY($1) ORDER BY id FOR ${strength}`, [ids]);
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
