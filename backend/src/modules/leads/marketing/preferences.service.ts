import { createHash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { MailService } from '../../../core/mail/mail.service.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { inTransaction } from '../../../platform/database/transaction.js';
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
    const emailHash = createHash('sha256').update(email).digest('hex');
    const token = randomBytes(20).toString('hex');
    await tx
      .createQueryBuilder()
      .insert()
      .into(MailPreference)
      .values({ emailHash, token })
      .orIgnore()
      .execute();
    return tx.findOneOrFail(MailPreference, { where: { emailHash }, lock: LOCK });
  }

  /** Unsubscribes an address because its owner has done so from another. */
  async carryOver(tx: EntityManager, email: string | null): Promise<void> {
    // A merge can leave a candidate with no address.
    if (!email) return;
    const { emailHash, token, unsubscribedAt } = await this.lockFor(tx, email);
    if (unsubscribedAt) return;
    await tx.update(MailPreference, emailHash, { unsubscribedAt: this.clock.now() });
    await this.mail.withdrawMarketing(tx, this.oneClickUrlOf(token));
  }

  setSubscribed(token: string, isSubscribed: boolean): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const preference =
        /^[0-9a-f]{40}$/.test(token) &&
        (await tx.findOne(MailPreference, { where: { token }, lock: LOCK }));
      if (!preference) throw notFound('link');
      if (isSubscribed === (preference.unsubscribedAt === null)) return;

      const { emailHash } = preference;
      await tx.update(MailPreference, emailHash, {
        unsubscribedAt: isSubscribed ? null : this.clock.now(),
      });
      if (!isSubscribed) await this.mail.withdrawMarketing(tx, this.oneClickUrlOf(token));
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
}
