import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { toActivityDto } from '../../core/activity/activity.dto.js';
import { Activity } from '../../core/activity/activity.entity.js';
import { EventBus } from '../../core/events/event-bus.js';
import { MailMessage } from '../../core/mail/mail-message.entity.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Alert } from '../../modules/alerts/alert.entity.js';
import { toCandidateDto } from '../../modules/candidates/candidate.dto.js';
import { toLeadDto } from '../../modules/leads/lead.dto.js';
import { Submission } from '../../modules/leads/submission.entity.js';
import { ProposalEvent } from '../../modules/proposals/entities/proposal-event.entity.js';
import { ProposalReader } from '../../modules/proposals/proposal-reader.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { present } from '../../platform/http/dto.js';
import type { RecordKind } from '../records/kinds.js';
import { HiringData } from './hiring-data.js';
import { findPerson, idsOf, type Person } from './person.js';
import { PlacementData } from './placement-data.js';
import { type HoldingsDto, KeptAgreementDto, type PersonalDataDto } from './privacy.dto.js';

const order = { id: 'ASC' } as const;

/** Reads what is held on a person. */
@Injectable()
export class HoldingsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly hiring: HiringData,
    private readonly placements: PlacementData,
    private readonly proposals: ProposalReader,
    private readonly settings: SettingsService,
  ) {}

  async count(tx: EntityManager, person: Person): Promise<HoldingsDto> {
    const { leads, candidates, clients, proposals, about } = person;
    const signed = proposals.filter(({ signedAt }) => signedAt);
    return {
      leads: leads.length,
      candidates: candidates.length,
      submissions: await tx.countBy(Submission, { leadId: In(idsOf(leads)) }),
      ...(await this.hiring.count(tx, person)),
      ...(await this.placements.count(tx, person)),
      historyEntries: await tx.countBy(Activity, about.history),
      alerts: await tx.countBy(Alert, about.alerts),
      messages: await tx.countBy(MailMessage, about.mail),
      unsignedProposals: proposals.length - signed.length,
      clients: clients.map(({ companyName }) => companyName),
      signedAgreements: signed.map((proposal) => present(KeptAgreementDto, proposal)),
    };
  }

  download(kind: RecordKind, id: number, actor: Actor): Promise<PersonalDataDto> {
    return inTransaction(
      this.db,
      async (tx) => {
        const person = await findPerson(tx, kind, id);
        const { fullName, emails, leads, candidates, clients, about } = person;
        const subject = { type: kind.noun, id, label: fullName };
        await this.events.publish(tx, { type: 'person.downloaded', subject, actor });
        return {
          about: fullName,
          heldBy: (await this.settings.get('business', tx)).tradingName,
          preparedAt: this.clock.now(),
          leads: leads.map(toLeadDto),
          candidates: candidates.map(toCandidateDto),
          clientContacts: clients.map(({ companyName, contactName, email, phone, billingEmail }) =>
            emails.includes(email)
              ? { companyName, contactName, email, phone }
              : { companyName, billingEmail },
          ),
          submissions: await tx.find(Submission, { where: { leadId: In(idsOf(leads)) }, order }),
          ...(await this.hiring.read(tx, person)),
          ...(await this.placements.read(tx, person)),
          proposals: await this.proposalsOf(tx, person),
          proposalVisits: await tx.find(ProposalEvent, {
            where: { proposalId: In(idsOf(person.proposals)) },
            order,
          }),
          history: (await tx.find(Activity, { where: about.history, order })).map(toActivityDto),
          alerts: await tx.find(Alert, {
            select: { id: true, createdAt: true, message: true },
            where: about.alerts,
            order,
          }),
          messages: await tx.find(MailMessage, {
            select: {
              id: true,
              createdAt: true,
              recipient: true,
              subjectLine: true,
              text: true,
              status: true,
            },
            where: about.mail,
            order,
          }),
        };
      },
      { isolation: 'REPEATABLE READ' },
    );
  }

  private async proposalsOf(tx: EntityManager, { proposals }: Person) {
    const all = [];
    for (const { id } of proposals) {
      const { status, document, signature, declineReason, notes, createdAt } =
        await this.proposals.read({ id }, tx);
      all.push({ id, createdAt, status, document, signature, declineReason, notes });
    }
    return all;
  }
}
