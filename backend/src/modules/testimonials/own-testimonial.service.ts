import { ForbiddenException, Injectable, NotFoundException } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { EventBus } from '../../core/events/event-bus.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { changesTo, saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { UNKNOWN_LINK } from '../candidates/checks/references/linked-row.js';
import { clientSubject } from '../clients/clients.service.js';
import { ContactsService } from '../clients/contacts/contacts.service.js';
import { lockTestimonial, withClient } from './testimonial-reader.js';
import type { OwnTestimonialDto, WriteTestimonialDto } from './testimonial.dto.js';
import type { ClientTestimonial } from './testimonial.entity.js';

export const NOT_A_CONTACT =
  'You are no longer our contact at this business, so this link can only withdraw a testimonial.';

type Words = Pick<ClientTestimonial, 'quote' | 'author' | 'business' | 'permission'>;
const NO_WORDS: Words = { quote: null, author: null, business: null, permission: null };

/** What a client does from the link that they were mailed. */
@Injectable()
export class OwnTestimonialService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly contacts: ContactsService,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  async open(token: string, tx = this.db): Promise<OwnTestimonialDto> {
    const one = await this.find(token, () => withClient(tx).where({ token }).getOne());
    return {
      status: one.status,
      quote: one.quote,
      author: one.author ?? one.fullName,
      business: one.quote ? one.business : one.clientCompany.companyName,
      permissionToGive: await this.permissionToGive(tx),
      mayWrite: await this.mayWrite(tx, one),
    };
  }

  write(token: string, { quote, author, business = null, mayPublish }: WriteTestimonialDto) {
    return this.answer(token, async (tx, one) => {
      if (!(await this.mayWrite(tx, one))) throw new ForbiddenException(NOT_A_CONTACT);
      const permission = mayPublish ? await this.permissionToGive(tx) : null;
      return { quote, author, business, permission };
    });
  }

  withdraw(token: string) {
    return this.answer(token, () => Promise.resolve(NO_WORDS));
  }

  async mayWrite(tx: EntityManager, { clientCompanyId, email }: ClientTestimonial) {
    const [contact] = await this.contacts.find({ clientCompanyId, email }, tx);
    return contact !== undefined && !contact.isWithdrawn;
  }

  /** Any change takes it off the site, as the owner has not read the new words. */
  private answer(
    token: string,
    wordsFor: (tx: EntityManager, one: ClientTestimonial) => Promise<Words>,
  ): Promise<OwnTestimonialDto> {
    return inTransaction(this.db, async (tx) => {
      const testimonial = await this.find(token, () => lockTestimonial(tx, { token }));
      const before = testimonial.status;
      const changes = changesTo(testimonial, await wordsFor(tx, testimonial));
      if (Object.keys(changes).length > 0) {
        const now = this.clock.now();
        await saveChanges(tx, testimonial, { ...changes, answeredAt: now, publishedAt: null }, now);
        await this.events.publish(tx, {
          type: testimonial.quote ? 'testimonial.written' : 'testimonial.withdrawn',
          subject: clientSubject(testimonial.clientCompany),
          actor: { type: 'client', name: testimonial.fullName },
          data: { testimonial, before },
        });
      }
      return this.open(token, tx);
    });
  }

  private async find(token: string, read: () => Promise<ClientTestimonial | null>) {
    const one = /^[\w-]{43}$/.test(token) && (await read());
    if (!one) throw new NotFoundException(UNKNOWN_LINK);
    return one;
  }

  private async permissionToGive(tx: EntityManager) {
    const { tradingName } = await this.settings.get('business', tx);
    return `${tradingName} may publish these words on its website, credited as shown, until I withdraw them.`;
  }
}
