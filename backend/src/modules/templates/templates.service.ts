import { ConflictException, ForbiddenException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor, StaffActor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import {
  assertFresh,
  changesTo,
  findRow,
  lockRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { databaseErrorOf } from '../../platform/database/violations.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { alphabetical, byChoice, type ListSpec } from '../../platform/listing/list-spec.js';
import { findPage, type Page } from '../../platform/listing/page.js';
import type { About } from '../../shared/about.js';
import { can } from '../../shared/permissions.js';
import { TEMPLATE_CHANNELS } from '../../shared/template-fields.js';
import { type Addressee, findAddressee } from '../addressees/addressee.js';
import { FieldValuesService } from './field-values.service.js';
import { fillTemplate } from './filling.js';
import { checkedText } from './template-rules.js';
import type { CreateTemplateDto, FilledTemplateDto, UpdateTemplateDto } from './template.dto.js';
import { Template, type TemplateText } from './template.entity.js';

export const IN_USE =
  'A sequence sends this template. Take it out of that sequence, then delete it.';

const NOT_YOURS = 'A sequence sends this template, so only an admin or a recruiter can change it.';

const FOREIGN_KEY_VIOLATIONS = ['23503', '23001'];

export const TEMPLATE_LIST: ListSpec = {
  name: 'templates',
  sort: [alphabetical('name'), 'updatedAt'],
  filters: { channel: byChoice('row.channel', TEMPLATE_CHANNELS) },
  search: { text: ['row.name', 'row.subject'] },
};

@Injectable()
export class TemplatesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly values: FieldValuesService,
  ) {}

  list(query: ListQuery): Promise<Page<Template>> {
    return findPage(this.db.createQueryBuilder(Template, 'row'), query);
  }

  get(id: number, tx = this.db): Promise<Template> {
    return findRow(tx, Template, id, 'template');
  }

  create({ name, suits = [], ...text }: CreateTemplateDto, actor: Actor): Promise<Template> {
    const values = { name, suits, ...checkedText({ ...text, subject: text.subject ?? '' }) };
    return inTransaction(this.db, async (tx) => {
      const template = await tx.save(
        tx.create(Template, { ...values, ...stamps(this.clock.now()) }),
      );
      await this.events.publish(tx, { type: 'template.added', actor, data: { template } });
      return this.get(template.id, tx);
    });
  }

  update(id: number, input: UpdateTemplateDto, actor: StaffActor): Promise<Template> {
    return inTransaction(this.db, async (tx) => {
      const template = await lockRow(tx, Template, id, 'template');
      // Its words go out unread, in a colleague's name.
      if (template.isInSequence && !can(actor.level, 'sequences.manage'))
        throw new ForbiddenException(NOT_YOURS);
      assertFresh(template, input.updatedAt);
      const { name, suits, channel = template.channel } = input;
      const { subject = template.subject, body = template.body } = input;
      // A sequence may be sending it as an email.
      if (channel !== template.channel) {
        throw new FieldErrors({
          channel: 'A template cannot change between email and text. Write a new one.',
        });
      }
      const text = checkedText({ channel, subject: subject ?? '', body });
      const changes = changesTo(template, { name, suits, ...text });
      if (await saveChanges(tx, template, changes, this.clock.now())) {
        await this.events.publish(tx, { type: 'template.edited', actor, data: { template } });
      }
      return template;
    });
  }

  remove(id: number, actor: Actor): Promise<Template> {
    return inTransaction(this.db, async (tx) => {
      const template = await lockRow(tx, Template, id, 'template');
      await tx.delete(Template, id).catch((error: unknown) => {
        // Caught here, as `inTransaction` would take it for a lost race.
        const isInUse = FOREIGN_KEY_VIOLATIONS.includes(databaseErrorOf(error).code ?? '');
        throw isInUse ? new ConflictException(IN_USE) : error;
      });
      await this.events.publish(tx, { type: 'template.deleted', actor, data: { template } });
      return template;
    });
  }

  /** A field with no value stays in the text, and is listed in `missing`. */
  async fill(
    tx: EntityManager,
    template: TemplateText,
    addressee: Addressee,
    writer: StaffActor | null,
  ): Promise<FilledTemplateDto> {
    return fillTemplate(template, await this.values.of(tx, addressee, writer));
  }

  /** Refuses a record that the writer's access level cannot open. */
  async fillFor(template: TemplateText, about: About, writer: StaffActor) {
    return this.fill(this.db, template, await findAddressee(this.db, about, writer), writer);
  }
}
