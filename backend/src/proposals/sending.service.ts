import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ActivityService } from '../activity/activity.service.js';
import type { Actor } from '../common/access.js';
import { Clock } from '../common/clock.js';
import { Config } from '../common/config.js';
import { formatDate } from '../common/dates.js';
import { changesTo, saveChanges } from '../common/editing.js';
import { FieldErrors } from '../common/errors.js';
import { MailService } from '../mail/mail.service.js';
import type { Proposal } from './entities/proposal.entity.js';
import type { ProposalKey } from './proposal-key.js';
import { mailValuesOf, PROPOSAL_MAIL } from './proposal-mail.js';
import { ProposalReader } from './proposal-reader.js';
import { newToken, proposalSubject, VALID_FOR } from './proposal-rules.js';
import type { ProposalDto, SentProposalDto } from './proposal.dto.js';
import { VersionsService } from './versions.service.js';

const MESSAGES = {
  queued: 'Proposal sent successfully to client',
  held: 'No mail server is set, so the email is held in the Outbox. Give the client the link yourself.',
};

const openFrom = (now: Date) =>
  ({ status: 'sent', sentAt: now, expiresAt: new Date(now.getTime() + VALID_FOR) }) as const;

/** Putting a proposal before its client, and the link by which they reach it. */
@Injectable()
export class SendingService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly activity: ActivityService,
    private readonly mail: MailService,
    private readonly reader: ProposalReader,
    private readonly versions: VersionsService,
  ) {}

  /** Turns a locked draft into one that can be signed. It mails nothing. */
  async open(tx: EntityManager, proposal: Proposal, actor: Actor): Promise<void> {
    const now = this.clock.now();
    await this.activity.recordChanges(tx, proposalSubject(proposal), actor, proposal, {
      status: 'sent',
    });
    await saveChanges(tx, proposal, openFrom(now), now);
    await this.versions.markSent(tx, proposal, now);
  }

  send(
    key: ProposalKey,
    address: string | null | undefined,
    actor: Actor,
  ): Promise<SentProposalDto> {
    return this.db.transaction(async (tx) => {
      const proposal = await this.reader.lock(tx, key, 'send');
      const to = address ?? proposal.contactEmail;
      if (!to) throw new FieldErrors({ to: 'Enter the address to send the proposal to' });
      if (proposal.status === 'draft') await this.open(tx, proposal, actor);
      await saveChanges(tx, proposal, changesTo(proposal, { sentTo: to }), this.clock.now());
      await this.queueMail(tx, proposal, to, actor);

      const { delivery } = this.mail;
      const sent = await this.reader.forStaff(key, tx);
      return { success: true, message: MESSAGES[delivery], delivery, proposal: sent };
    });
  }

  renew(key: ProposalKey, actor: Actor): Promise<ProposalDto> {
    return this.db.transaction(async (tx) => {
      const proposal = await this.reader.lock(tx, key, 'renew');
      const now = this.clock.now();
      const revision = { version: proposal.version + 1, updatedBy: actor.name };
      await saveChanges(tx, proposal, { ...openFrom(now), ...revision }, now);
      await this.activity.record(tx, proposalSubject(proposal), actor, {
        kind: 'status',
        status: 'sent',
        summary: `Renewed the proposal as version ${proposal.version}`,
        body: await this.versions.add(tx, proposal, actor),
      });
      return this.reader.forStaff(key, tx);
    });
  }

  /** For a link that has reached the wrong hands. The old one stops working at once. */
  replaceToken(key: ProposalKey, actor: Actor): Promise<ProposalDto> {
    return this.db.transaction(async (tx) => {
      const proposal = await this.reader.lock(tx, key);
      const about = proposalSubject(proposal);
      await saveChanges(tx, proposal, { token: newToken() }, this.clock.now());
      await this.mail.withdrawUnsent(tx, PROPOSAL_MAIL, { about });
      await this.activity.record(tx, about, actor, {
        kind: 'edited',
        summary: 'Replaced the link',
      });
      return this.reader.forStaff({ id: proposal.id }, tx);
    });
  }

  private async queueMail(tx: EntityManager, proposal: Proposal, to: string, by: Actor) {
    const { document } = await this.reader.currentVersion(tx, proposal);
    const envelope = { to, by, about: proposalSubject(proposal) };
    const values = mailValuesOf(document, document.contactPerson, this.reader.urlOf(proposal), {
      'Valid until': proposal.expiresAt && formatDate(proposal.expiresAt, document.agency.timeZone),
    });
    // Pressing Send twice, or again while the mail server is down, leaves one message.
    await this.mail.withdrawUnsent(tx, PROPOSAL_MAIL, envelope);
    await this.mail.queue(tx, PROPOSAL_MAIL, envelope, {
      ...values,
      pixelUrl: `${this.config.publicUrl}/api/proposals/${proposal.token}/track/open`,
    });
  }
}
