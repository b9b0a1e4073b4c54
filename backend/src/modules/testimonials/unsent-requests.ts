import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull } from 'typeorm';
import { OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { MailService } from '../../core/mail/mail.service.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { OwnTestimonialService } from './own-testimonial.service.js';
import { ClientTestimonial } from './testimonial.entity.js';

type Ending = 'placement.claimed' | 'placement.withdrawn' | 'placement.deleted';

/** Takes a request out of the Outbox once it has lost its point. */
@Injectable()
export class UnsentRequests {
  constructor(
    private readonly mail: MailService,
    private readonly own: OwnTestimonialService,
    private readonly settings: SettingsService,
  ) {}

  /** A claim can be recorded for a while after the guarantee's last day. */
  @OnEvent('placement.claimed', 'placement.withdrawn', 'placement.deleted')
  async atEnding(tx: EntityManager, { data: { placement } }: DomainEvent<Ending>): Promise<void> {
    if (placement.claimedOn ?? placement.testimonialAskedAt)
      await this.withdraw(tx, await this.unanswered(tx, placement.jobRole.clientCompanyId));
  }

  @OnEvent('client.access_changed')
  async atAccess(tx: EntityManager, { subject }: DomainEvent<'client.access_changed'>) {
    for (const one of subject ? await this.unanswered(tx, subject.id) : [])
      if (!(await this.own.mayWrite(tx, one))) await this.withdraw(tx, [one]);
  }

  @OnEvent('settings.changed')
  async atSwitch(tx: EntityManager, { data }: DomainEvent<'settings.changed'>): Promise<void> {
    if (!data.fields.includes('asksForTestimonials')) return;
    if (!(await this.settings.get('site', tx)).asksForTestimonials)
      await this.withdraw(tx, await this.unanswered(tx));
  }

  private unanswered(tx: EntityManager, clientCompanyId?: number) {
    return tx.findBy(ClientTestimonial, {
      answeredAt: IsNull(),
      ...(clientCompanyId && { clientCompanyId }),
    });
  }

  private withdraw(tx: EntityManager, requests: ClientTestimonial[]) {
    return this.mail.withdrawMessages(
      tx,
      requests.flatMap(({ mailId }) => mailId ?? []),
    );
  }
}
