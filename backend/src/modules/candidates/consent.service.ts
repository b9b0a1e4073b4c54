import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { Clock } from '../../platform/clock.js';
import { hasHash } from '../leads/marketing/mail-preference.entity.js';
import { Candidate, candidateSubject } from './candidate.entity.js';

/** What candidates have said about marketing, and about being kept for other roles. */
@Injectable()
export class ConsentService {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  /** A ticked box counts only for the address beside it, and the first time is the one that is kept. */
  async record(
    tx: EntityManager,
    candidate: Candidate,
    { email, source }: { email: string; source: string },
    actor: Actor,
  ): Promise<void> {
    const { affected } = await tx.update(
      Candidate,
      { id: candidate.id, email, consentedAt: IsNull() },
      { consentedAt: this.clock.now(), consentSource: source },
    );
    if (!affected) return;
    const subject = candidateSubject(candidate);
    await this.events.publish(tx, {
      type: 'candidate.consented',
      subject,
      actor,
      data: { source },
    });
  }

  /** For a locked candidate. Agreeing to be kept for other roles is not consent to marketing. */
  async setKeeping(tx: EntityManager, candidate: Candidate, isAgreed: boolean, actor: Actor) {
    if (isAgreed === (candidate.keepAgreedAt !== null)) return;
    const now = this.clock.now();
    await tx.update(Candidate, candidate.id, {
      keepAgreedAt: isAgreed ? now : null,
      keepRevokedAt: isAgreed ? null : now,
    });
    await this.events.publish(tx, {
      type: 'candidate.keeping_changed',
      subject: candidateSubject(candidate),
      actor,
      data: { isAgreed },
    });
  }

  @OnEvent('address.subscription_changed')
  async noteSubscription(
    tx: EntityManager,
    { data: { emailHash, isSubscribed } }: DomainEvent<'address.subscription_changed'>,
  ): Promise<void> {
    const candidate = await tx.findOneBy(Candidate, { email: hasHash(emailHash) });
    if (!candidate) return;
    await this.events.publish(tx, {
      type: 'candidate.subscription_changed',
      subject: candidateSubject(candidate),
      actor: { type: 'visitor', name: candidate.fullName },
      data: { isSubscribed },
    });
  }
}
