import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { assertFresh, changesTo, saveChanges, stamps } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { LIMITS } from '../../shared/limits.js';
import { formatMoney, toCents } from '../../shared/money.js';
import { ClientsService } from '../clients/clients.service.js';
import { JobRole } from '../jobs/job-role.entity.js';
import { Lead } from '../leads/lead.entity.js';
import { DOCUMENT_FIELDS, draftDocument, withClient } from './document/proposal-document.js';
import { Proposal } from './entities/proposal.entity.js';
import type { CreateProposalDto, UpdateProposalDto } from './proposal-input.dto.js';
import type { ProposalKey } from './proposal-key.js';
import { ProposalReader } from './proposal-reader.js';
import { newToken, proposalSubject, statusAt } from './proposal-rules.js';
import type { ProposalDto } from './proposal.dto.js';
import { SendingService } from './sending.service.js';
import { VersionsService } from './versions.service.js';

const centsOf = (dollars?: number) => (dollars === undefined ? undefined : toCents(dollars));

const DOCUMENT_INPUTS = DOCUMENT_FIELDS.filter((field) => field !== 'feeCents');

const hasAny = (values: unknown[]) => values.some((value) => value !== undefined);

/** Writing, editing and deleting proposals. */
@Injectable()
export class ProposalsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly clients: ClientsService,
    private readonly reader: ProposalReader,
    private readonly sending: SendingService,
    private readonly settings: SettingsService,
    private readonly versions: VersionsService,
  ) {}

  create(
    { status, ...input }: CreateProposalDto,
    actor: Actor,
    db = this.db,
  ): Promise<ProposalDto> {
    return inTransaction(db, async (tx) => {
      const proposal = await tx.save(
        tx.create(Proposal, {
          ...(await this.withDefaults(tx, input)),
          token: newToken(),
          createdBy: actor.name,
          ...stamps(this.clock.now()),
        }),
      );
      await this.versions.add(tx, proposal, actor);

      await this.events.publish(tx, {
        type: 'proposal.created',
        subject: proposalSubject(proposal),
        actor,
        data: { proposal },
      });
      if (status === 'sent') await this.sending.open(tx, proposal, actor);
      return this.reader.forStaff({ id: proposal.id }, tx);
    });
  }

  async preview(input: CreateProposalDto) {
    const fields = await inTransaction(this.db, (tx) => this.withDefaults(tx, input));
    return draftDocument(
      await withClient(this.db, fields),
      await this.settings.get('business'),
      this.clock.now(),
    );
  }

  update(key: ProposalKey, body: UpdateProposalDto, actor: Actor): Promise<ProposalDto> {
    const { updatedAt, status, investmentAmount, ...input } = body;
    return inTransaction(this.db, async (tx) => {
      const now = this.clock.now();
      const proposal = await this.reader.lock(tx, key, 'edit');
      assertFresh(proposal, updatedAt);
      const changes = changesTo(proposal, { ...input, feeCents: centsOf(investmentAmount) });
      if (changes.jobRoleId) await this.chosenRole(tx, changes.jobRoleId, proposal.clientCompanyId);
      // A note, a switch or a status sent by itself must never alter the contract.
      const isPlainSave =
        Object.keys(changes).length === 0 &&
        (hasAny([investmentAmount, ...DOCUMENT_INPUTS.map((field) => input[field])]) ||
          !hasAny([status, ...Object.values(input)]));
      const isRevision =
        DOCUMENT_FIELDS.some((field) => field in changes) ||
        (isPlainSave && (await this.versions.isBehindSettings(tx, proposal)));
      const revision = isRevision && { version: proposal.version + 1, updatedBy: actor.name };
      const oldAddress = proposal.contactEmail;
      await saveChanges(tx, proposal, { ...changes, ...revision }, now);
      if ('contactEmail' in changes) await this.sending.readdress(tx, proposal, oldAddress);

      const subject = proposalSubject(proposal);
      if (isRevision) {
        await this.events.publish(tx, {
          type: 'proposal.revised',
          subject,
          actor,
          data: {
            version: proposal.version,
            changes: await this.versions.add(tx, proposal, actor),
          },
        });
      }
      if (changes.notes)
        await this.events.publish(tx, {
          type: 'proposal.noted',
          subject,
          actor,
          data: { body: changes.notes },
        });
      if (changes.sendsReminders !== undefined) {
        await this.sending.planReminder(tx, proposal);

        await this.events.publish(tx, {
          type: 'proposal.reminders_switched',
          subject,
          actor,
          data: { isOn: changes.sendsReminders },
        });
      }

      const current = statusAt(proposal, now);
      if (current === 'draft' && status === 'sent') await this.sending.open(tx, proposal, actor);
      else if (status && status !== current) {
        throw new ConflictException(`A proposal cannot be changed from ${current} to ${status}.`);
      }
      return this.reader.forStaff({ id: proposal.id }, tx);
    });
  }

  /** A signed proposal is a business record, so it is only put out of sight. */
  remove(key: ProposalKey, actor: Actor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const proposal = await this.reader.lock(tx, key);
      const subject = proposalSubject(proposal);
      if (proposal.status !== 'signed') {
        await tx.delete(Proposal, proposal.id);
        await this.events.publish(tx, { type: 'proposal.deleted', subject, actor });
      } else if (!proposal.archivedAt) {
        const now = this.clock.now();
        await saveChanges(tx, proposal, { archivedAt: now }, now);
        await this.events.publish(tx, { type: 'proposal.archived', subject, actor });
      }
      return { id: proposal.id };
    });
  }

  /** With `clientCompanyId` left out, any client's role will do. */
  private async chosenRole(tx: EntityManager, id: number, clientCompanyId?: number | null) {
    const role = await tx.findOneBy(JobRole, { id });
    if (role && (clientCompanyId === undefined || role.clientCompanyId === clientCompanyId))
      return role;
    throw new FieldErrors({ jobRoleId: 'Choose one of this client’s job roles' });
  }

  private async chosenLead(tx: EntityManager, id: number, clientCompanyId?: number | null) {
    const lead = await tx.findOneBy(Lead, { id });
    if (!lead) throw new FieldErrors({ leadId: 'That lead does not exist' });
    if (clientCompanyId && lead.clientCompanyId && lead.clientCompanyId !== clientCompanyId)
      throw new FieldErrors({ leadId: 'That lead belongs to another client' });
    return lead;
  }

  private async withDefaults(tx: EntityManager, { investmentAmount, ...input }: CreateProposalDto) {
    const business = await this.settings.get('business', tx);
    const role = input.jobRoleId
      ? await this.chosenRole(tx, input.jobRoleId, input.clientCompanyId ?? undefined)
      : undefined;
    const chosenId = input.clientCompanyId ?? role?.clientCompanyId;
    const lead = input.leadId ? await this.chosenLead(tx, input.leadId, chosenId) : undefined;
    const clientCompanyId = chosenId ?? lead?.clientCompanyId;
    const client = clientCompanyId ? await this.clients.getChosen(tx, clientCompanyId) : undefined;
    const clientName =
      input.clientName ?? client?.companyName ?? lead?.companyName ?? lead?.fullName;
    if (!clientName) throw new FieldErrors({ clientName: 'Client name is required' });
    const feeCents = centsOf(investmentAmount) ?? client?.customPrice ?? business.defaultFeeCents;
    if (feeCents < LIMITS.feeMinCents) {
      throw new FieldErrors({
        investmentAmount: `Investment amount must be at least ${formatMoney(LIMITS.feeMinCents)}`,
      });
    }
    return {
      ...input,
      clientCompanyId,
      clientName,
      feeCents,
      sendsReminders: input.sendsReminders ?? business.sendsProposalReminders,
      contactPerson: input.contactPerson ?? client?.contactName ?? lead?.fullName ?? null,
      contactEmail: input.contactEmail ?? client?.email ?? lead?.email ?? null,
      roleTitle:
        input.roleTitle ?? role?.title ?? client?.roleTitle ?? business.roleTitles[0] ?? '',
    };
  }
}
