import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { changesTo, saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { DAY } from '../../shared/dates.js';
import { Lead } from '../leads/lead.entity.js';
import { ReplyClock } from '../leads/reply-clock.js';
import { Proposal } from './entities/proposal.entity.js';
import type { ProposalKey } from './proposal-key.js';
import { ProposalNotices } from './proposal-notices.js';
import { ProposalReader } from './proposal-reader.js';
import { newToken, nextReminder, proposalSubject } from './proposal-rules.js';
import type { ProposalDto, SentProposalDto } from './proposal.dto.js';
import { type Opening, VersionsService } from './versions.service.js';

const MESSAGES = {
  queued: 'Proposal sent successfully to client',
  held: 'No mail server is set, so the email is held in the Outbox. Give the client the link yourself.',
};

const openFrom = (now: Date, { proposalValidityDays: days }: Opening) =>
  ({ status: 'sent', sentAt: now, expiresAt: new Date(now.getTime() + days * DAY) }) as const;

const UNANSWERED = { declinedAt: null, declineReason: null, renewalRequestedAt: null };

/** Putting a proposal before its client, and the link by which they reach it. */
@Injectable()
export class SendingService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly notices: ProposalNotices,
    private readonly reader: ProposalReader,
    private readonly replyClock: ReplyClock,
    private readonly versions: VersionsService,
  ) {}

  /** Turns a locked draft into one that can be signed. It mails nothing. */
  async open(tx: EntityManager, proposal: Proposal, actor: Actor): Promise<void> {
    const now = this.clock.now();
    const opening = await this.versions.opening(tx);
    await saveChanges(tx, proposal, openFrom(now, opening), now);
    await this.versions.markSent(tx, proposal, opening);
    await this.events.publish(tx, {
      type: 'proposal.opened',
      subject: proposalSubject(proposal),
      actor,
    });
  }

  send(
    key: ProposalKey,
    address: string | null | undefined,
    actor: Actor,
    db = this.db,
  ): Promise<ProposalDto> {
    return inTransaction(db, async (tx) => {
      // Its lead is changed too.
      await this.reader.holdParents(tx, key, 'NO KEY UPDATE');
      const proposal = await this.reader.lock(tx, key, 'send');
      const to = address ?? proposal.contactEmail;
      if (!to) throw new FieldErrors({ to: 'Enter the address to send the proposal to' });
      if (proposal.status === 'draft') await this.open(tx, proposal, actor);
      const hasMailedContact = proposal.hasMailedContact || to === proposal.contactEmail;
      const changes = changesTo(proposal, { sentTo: to, hasMailedContact });
      await saveChanges(tx, proposal, changes, this.clock.now());
      await this.notices.mailLink(tx, proposal, to, actor);
      await this.planReminder(tx, proposal);
      await this.answerLead(tx, proposal, actor);
      return this.reader.forStaff(key, tx);
    });
  }

  /** What the sender is told. */
  async outcomeOf(proposal: ProposalDto): Promise<SentProposalDto> {
    const delivery = await this.notices.delivery(this.db);
    const { warning } = proposal;
    return { success: true, message: MESSAGES[delivery], delivery, warning, proposal };
  }

  /** Mailing a proposal answers the lead that it was written from, as logging contact would. */
  private async answerLead(tx: EntityManager, { leadId }: Proposal, actor: Actor): Promise<void> {
    const lead = leadId ? await tx.findOneBy(Lead, { id: leadId }) : null;
    if (lead?.status === 'new') await this.replyClock.moveTo(tx, lead, 'contacted', actor);
    else if (lead?.awaitingReplySince) await this.replyClock.answer(tx, lead, actor, 'contacted');
  }

  /** It is no edit, so it does not make a form that staff have open stale. */
  async planReminder(tx: EntityManager, proposal: Proposal): Promise<void> {
    proposal.nextReminderAt = nextReminder(proposal, this.clock.now());
    await tx.update(Proposal, proposal.id, { nextReminderAt: proposal.nextReminderAt });
    if (!proposal.sendsReminders) await this.notices.withdrawReminders(tx, proposal);
  }

  /** Until staff send it again, no link or reminder goes to the address that it last went to. */
  async forgetRecipient(tx: EntityManager, proposal: Proposal): Promise<void> {
    const unmailed = { sentTo: null, hasMailedContact: false, nextReminderAt: null };
    await saveChanges(tx, proposal, unmailed, this.clock.now());
    await this.notices.withdrawLinks(tx, proposal);
  }

  /** After the contact's address is corrected, nothing more goes to the old one. */
  async readdress(tx: EntityManager, proposal: Proposal, oldAddress: string | null): Promise<void> {
    if (oldAddress) await this.notices.withdrawLinks(tx, proposal, oldAddress);
    const { sentTo, contactEmail, hasMailedContact } = proposal;
    if (sentTo !== null && sentTo === contactEmail) {
      await saveChanges(tx, proposal, { hasMailedContact: true }, this.clock.now());
    } else if (hasMailedContact) await this.forgetRecipient(tx, proposal);
  }

  renew(key: ProposalKey, actor: Actor): Promise<ProposalDto> {
    return inTransaction(this.db, async (tx) => {
      const proposal = await this.reader.lock(tx, key, 'renew');
      const now = this.clock.now();
      const revision = { version: proposal.version + 1, updatedBy: actor.name };
      const opening = await this.versions.opening(tx);
      await saveChanges(
        tx,
        proposal,
        { ...openFrom(now, opening), ...revision, ...UNANSWERED },
        now,
      );
      await this.planReminder(tx, proposal);
      await this.events.publish(tx, {
        type: 'proposal.renewed',
        subject: proposalSubject(proposal),
        actor,
        data: {
          version: proposal.version,
          changes: await this.versions.add(tx, proposal, actor, opening),
        },
      });
      return this.reader.forStaff(key, tx);
    });
  }

  /** For a link that has reached the wrong hands. The old one stops working at once. */
  replaceToken(key: ProposalKey, actor: Actor): Promise<ProposalDto> {
    return inTransaction(this.db, async (tx) => {
      const proposal = await this.reader.lock(tx, key);

      await saveChanges(tx, proposal, { token: newToken() }, this.clock.now());
      // A reminder would hand the new link to the address that had the old one.
      if (!proposal.signedAt) await this.forgetRecipient(tx, proposal);
      await this.events.publish(tx, {
        type: 'proposal.link_replaced',
        subject: proposalSubject(proposal),
        actor,
      });
      return this.reader.forStaff({ id: proposal.id }, tx);
    });
  }
}
