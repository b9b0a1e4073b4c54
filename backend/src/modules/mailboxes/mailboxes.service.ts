import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import type { Actor, StaffActor } from '../../core/access/actor.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { OutboxService } from '../../core/mail/outbox.service.js';
import { MailboxHealth } from '../../core/mailboxes/mailbox-health.js';
import { MailboxOAuth } from '../../core/mailboxes/mailbox-oauth.js';
import { type Account, Mailbox, OAUTH_PROVIDERS } from '../../core/mailboxes/mailbox.entity.js';
import { OAuthProviders } from '../../core/mailboxes/oauth-providers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { Clock } from '../../platform/clock.js';
import { nextUpdatedAt, stamps } from '../../platform/database/editing.js';
import { Encryption } from '../../platform/database/encryption.js';
import { takeLock } from '../../platform/database/locks.js';
import { insertRow } from '../../platform/database/prepared.js';
import { forgetReads } from '../../platform/database/remembered.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { present } from '../../platform/http/dto.js';
import { FieldErrors, notFound } from '../../platform/http/errors.js';
import { can } from '../../shared/permissions.js';
import { MailboxDto, type MailboxesDto } from './mailbox.dto.js';
import { MailboxFolder } from './sync/mailbox-folder.entity.js';
import { SYNC_MAILBOX } from './sync/mailbox-sync.task.js';

/** A staff member's id, or null for the agency. */
export type Owner = number | null;

const WELL = { syncError: null, sendError: null, nextSyncAt: null };

/** Keeps the connected mailboxes. `ConnectingService` proves a sign-in first. */
@Injectable()
export class MailboxesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly encryption: Encryption,
    private readonly events: EventBus,
    private readonly health: MailboxHealth,
    private readonly oauth: MailboxOAuth,
    private readonly outbox: OutboxService,
    private readonly providers: OAuthProviders,
    private readonly tasks: TaskQueue,
  ) {}

  async overview(viewer: StaffActor): Promise<Omit<MailboxesDto, 'oauthError'>> {
    const all = await this.db.find(Mailbox, { order: { address: 'ASC' } });
    const folders = await this.db.find(MailboxFolder);
    const toDto = (mailbox: Mailbox) => {
      const total = (field: 'pastTotal' | 'pastRead') =>
        folders.reduce((sum, one) => sum + (one.mailboxId === mailbox.id ? one[field] : 0), 0);
      const past = { pastTotal: total('pastTotal'), pastRead: total('pastRead') };
      return present(MailboxDto, { ...mailbox, ...past, hasStopped: mailbox.isReported });
    };
    const seen = can(viewer.level, 'settings.manage') ? all : [];
    return {
      own: all.filter(({ staffId }) => staffId === viewer.id).map(toDto)[0] ?? null,
      shared: seen.filter(({ staffId }) => staffId === null).map(toDto)[0] ?? null,
      others: seen.filter(({ staffId }) => staffId !== null && staffId !== viewer.id).map(toDto),
      sharedAddress: all.find(({ staffId }) => staffId === null)?.address ?? null,
      hasSharedStopped: all.some(({ staffId, isReported }) => staffId === null && isReported),
      providers: OAUTH_PROVIDERS.filter((name) => this.providers[name].client),
    };
  }

  /** A mailbox has one owner. Connected as the shared one, a member's own would show all their mail. */
  async assertFree(address: string, owner: Owner, tx = this.db): Promise<void> {
    const holder = await tx.findOneBy(Mailbox, { address });
    if (!holder || holder.staffId === owner) return;
    const whose = holder.staffName ? `${holder.staffName}’s` : 'the shared mailbox';
    throw new FieldErrors({ address: `${address} is already connected, as ${whose}` }, 409);
  }

  /** The same mailbox with a new password carries on from where it stopped. */
  save(owner: Owner, account: Account & { address: string }, actor: Actor): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const held = await this.lock(tx, owner);
      await this.assertFree(account.address, owner, tx);
      const now = this.clock.now();
      if (held?.address === account.address && held.imapHost === account.imapHost) {
        await this.health.clear(tx, held, {
          ...account,
          ...WELL,
          updatedAt: nextUpdatedAt(held, now),
        });
      } else {
        const sendsAutomaticMail = held?.sendsAutomaticMail ?? false;
        if (held) await this.delete(tx, held, actor);
        await insertRow(tx, Mailbox, {
          ...account,
          staffId: owner,
          sendsAutomaticMail,
          ...stamps(now),
        });
        forgetReads(tx);
      }
      const mailbox = await tx.findOneByOrFail(Mailbox, { address: account.address });
      await this.events.publish(tx, { type: 'mailbox.connected', actor, data: { mailbox } });
      await this.tasks.add(tx, SYNC_MAILBOX, [mailbox]);
      if (held?.sendError) await this.outbox.hurry(tx);
    });
  }

  /** What was brought in stays. */
  async disconnect(owner: Owner, actor: Actor): Promise<void> {
    const mailbox = await inTransaction(this.db, async (tx) => {
      const held = await this.lock(tx, owner);
      if (held) await this.delete(tx, held, actor);
      await this.outbox.holdStranded(tx);
      return held;
    });
    if (!mailbox || mailbox.method === 'password') return;
    // Firstday no longer has the token, so a provider that cannot be reached changes nothing.
    await this.oauth
      .revoke(mailbox.method, this.encryption.decrypt(mailbox.secret))
      .catch(() => undefined);
  }

  syncNow(owner: Owner): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const mailbox = await this.lock(tx, owner);
      if (!mailbox) throw notFound('mailbox');
      await this.tasks.bringForward(tx, SYNC_MAILBOX, [mailbox.id]);
      await this.tasks.add(tx, SYNC_MAILBOX, [mailbox]);
    });
  }

  switchAutomaticMail(isOn: boolean, actor: Actor): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const mailbox = await this.lock(tx, null);
      if (!mailbox) throw notFound('mailbox');
      if (mailbox.sendsAutomaticMail === isOn) return;
      await tx.update(Mailbox, mailbox.id, { sendsAutomaticMail: isOn });
      forgetReads(tx);
      await this.outbox.holdStranded(tx);
      await this.events.publish(tx, {
        type: 'mailbox.automatic_mail_switched',
        actor,
        data: { isOn },
      });
    });
  }

  @OnEvent('staff.deactivated')
  async disconnectLeavers(
    tx: EntityManager,
    { actor }: DomainEvent<'staff.deactivated'>,
  ): Promise<void> {
    const leavers = await tx
      .createQueryBuilder(Mailbox, 'row')
      .where('row.staff_id IN (SELECT id FROM staff WHERE NOT is_active)')
      .getMany();
    for (const mailbox of leavers) await this.delete(tx, mailbox, actor);
    if (leavers.length > 0) await this.outbox.holdStranded(tx);
  }

  private async lock(tx: EntityManager, owner: Owner) {
    await takeLock(tx, 'team');
    return tx.findOne(Mailbox, {
      where: { staffId: owner ?? IsNull() },
      lock: { mode: 'for_no_key_update' },
    });
  }

  private async delete(tx: EntityManager, mailbox: Mailbox, actor: Actor) {
    await tx.delete(Mailbox, mailbox.id);
    forgetReads(tx);
    await this.events.publish(tx, { type: 'mailbox.disconnected', actor, data: { mailbox } });
  }
}
