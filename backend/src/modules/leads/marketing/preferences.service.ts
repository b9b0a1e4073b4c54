import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull, Not } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { MailService } from '../../../core/mail/mail.service.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { cleanEmail, likelySpellingsOf } from '../../../platform/email-address.js';
import { sha256 } from '../../../platform/hashing.js';
import { notFound } from '../../../platform/http/errors.js';
import { Lead, leadSubject } from '../lead.entity.js';
import { hasHash, MailPreference } from './mail-preference.entity.js';

const LOCK = { mode: 'pessimistic_write' } as const;

/** Who has unsubscribed. Only the link that was mailed to an address can lift that. */
@Injectable()
export class PreferencesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly mail: MailService,
  ) {}

  oneClickUrlOf(token: string): string {
    return `${this.config.publicUrl}/api/unsubscribe/${token}`;
  }

  pageUrlOf(token: string): string {
    return `${this.config.publicUrl}/unsubscribe/${token}`;
  }

  /** Locked, so that no message is written to someone in the moment that they unsubscribe. */
  async lockFor(tx: EntityManager, email: string): Promise<MailPreference> {
    const address = cleanEmail(email);
    const emailHash = sha256(address);
    const unsubscribedAt = await this.unsubscribedAsTyped(tx, address);
    const token = randomBytes(20).toString('hex');
    await tx
      .createQueryBuilder()
      .insert()
      .into(MailPreference)
      .values({ emailHash, token, unsubscribedAt })
      .orIgnore()
      .execute();
    return tx.findOneOrFail(MailPreference, { where: { emailHash }, lock: LOCK });
  }

  /** Unsubscribes an address because its owner has done so from another. */
  async carryOver(tx: EntityManager, email: string | null): Promise<void> {
    // A merge can leave a candidate with no address.
    if (!email) return;
    const { emailHash, unsubscribedAt } = await this.lockFor(tx, email);
    if (unsubscribedAt) return;
    await tx.update(MailPreference, emailHash, { unsubscribedAt: this.clock.now() });
    await this.withdrawMail(tx, emailHash);
  }

  setSubscribed(token: string, isSubscribed: boolean): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const linked =
        /^[0-9a-f]{40}$/.test(token) && (await tx.findOneBy(MailPreference, { token }));
      if (!linked) throw notFound('link');
      const emailHash = linked.cleanHash ?? linked.emailHash;
      const preference = await tx.findOneOrFail(MailPreference, {
        where: { emailHash },
        lock: LOCK,
      });
      if (isSubscribed === (preference.unsubscribedAt === null)) return;

      await tx.update(MailPreference, emailHash, {
        unsubscribedAt: isSubscribed ? null : this.clock.now(),
      });
      if (!isSubscribed) await this.withdrawMail(tx, emailHash);
      await this.events.publish(tx, {
        type: 'address.subscription_changed',
        actor: SYSTEM,
        data: { emailHash, isSubscribed },
      });
      const lead = await tx.findOneBy(Lead, { email: hasHash(emailHash) });
      if (!lead) return;
      await this.events.publish(tx, {
        type: 'lead.subscription_changed',
        subject: leadSubject(lead),
        actor: { type: 'visitor', name: lead.fullName },
        data: { isSubscribed },
      });
    });
  }

  private async withdrawMail(tx: EntityManager, emailHash: string) {
    for (const { token } of await tx.findBy(MailPreference, [
      { emailHash },
      { cleanHash: emailHash },
    ]))
      await this.mail.withdrawMarketing(tx, this.oneClickUrlOf(token));
  }

  /** A record that was deleted before addresses were cleaned has left only the hash of its spelling. */
  private async unsubscribedAsTyped(tx: EntityManager, address: string) {
    const hashes = likelySpellingsOf(address).map(sha256);
    if (hashes.length === 0) return null;
    const old = await tx.findOneBy(MailPreference, {
      emailHash: In(hashes),
      unsubscribedAt: Not(IsNull()),
    });
    return old?.unsubscribedAt ?? null;
  }
}
