import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Setting } from '../../../core/settings/setting.entity.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import {
  lockTestimonial,
  PublishedTestimonials,
  withClient,
} from '../../../modules/testimonials/testimonial-reader.js';
import { clientSubject } from '../../../modules/clients/clients.service.js';
import {
  type PublishTestimonialDto,
  toTestimonialDto,
} from '../../../modules/testimonials/testimonial.dto.js';
import type { ClientTestimonial } from '../../../modules/testimonials/testimonial.entity.js';
import { Clock } from '../../../platform/clock.js';
import { saveChanges } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FieldErrors, notFound } from '../../../platform/http/errors.js';
import { TESTIMONIAL_LIMITS } from '../../../shared/guarantees.js';
import { readsLikeASample } from '../samples.js';

export const NOT_PERMITTED = 'The client has not given permission to publish these words.';
const CHANGED = 'This testimonial has changed since you opened it. Read it again first.';
const FULL = `Your site shows at most ${TESTIMONIAL_LIMITS.published} testimonials from clients. Take one down first.`;

/** The owner's say over which clients' words are on the site. */
@Injectable()
export class PublishingService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly published: PublishedTestimonials,
    private readonly settings: SettingsService,
  ) {}

  publish(id: number, { updatedAt, replaces }: PublishTestimonialDto, actor: Actor) {
    return this.change(id, async (tx, testimonial) => {
      if (testimonial.status === 'published') return;
      if (testimonial.status !== 'permitted') throw new ConflictException(NOT_PERMITTED);
      if (Date.parse(updatedAt) !== testimonial.updatedAt.getTime())
        throw new ConflictException(CHANGED);
      // Two who publish at once take turns at the count and at the samples.
      await tx.findOne(Setting, { where: { name: 'site' }, lock: { mode: 'pessimistic_write' } });
      if ((await this.published.all(tx)).length >= TESTIMONIAL_LIMITS.published)
        throw new ConflictException(FULL);
      if (replaces) await this.removeSample(tx, replaces, actor);

      const now = this.clock.now();
      await saveChanges(tx, testimonial, { publishedAt: now }, now);
      await this.events.publish(tx, {
        type: 'testimonial.published',
        subject: clientSubject(testimonial.clientCompany),
        actor,
        data: { testimonial, replacesSample: Boolean(replaces) },
      });
    });
  }

  takeDown(id: number, actor: Actor) {
    return this.change(id, async (tx, testimonial) => {
      if (!testimonial.publishedAt) return;
      await saveChanges(tx, testimonial, { publishedAt: null }, this.clock.now());
      await this.events.publish(tx, {
        type: 'testimonial.taken_down',
        subject: clientSubject(testimonial.clientCompany),
        actor,
        data: { testimonial },
      });
    });
  }

  /** It goes by its words, as a colleague may have moved or rewritten it. */
  private async removeSample(tx: EntityManager, quote: string, actor: Actor) {
    const { testimonials } = await this.settings.get('site', tx);
    const at = testimonials.findIndex((one) => one.quote === quote && readsLikeASample(quote));
    if (at < 0) throw new FieldErrors({ replaces: 'That is no longer a sample on your site' }, 409);
    await this.settings.update('site', { testimonials: testimonials.toSpliced(at, 1) }, actor, tx);
  }

  private change(id: number, work: (tx: EntityManager, one: ClientTestimonial) => Promise<void>) {
    return inTransaction(this.db, async (tx) => {
      const testimonial = await lockTestimonial(tx, { id });
      if (!testimonial) throw notFound('testimonial');
      await work(tx, testimonial);
      return toTestimonialDto(await withClient(tx).where({ id }).getOneOrFail());
    });
  }
}
