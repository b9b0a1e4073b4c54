import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { renderMail } from '../../../core/mail/templates.js';
import { AUTOMATIC_MAILS } from '../../../core/mail/wording/catalogue.js';
import {
  type Agency,
  fieldValuesOf,
  WORDING_FIELDS,
  type WordingField,
} from '../../../core/mail/wording/wording.js';
import { BrandService } from '../../../core/settings/brand/brand.service.js';
import { MAIL_WORDING, WORDING_PARTS, type Words } from '../../../core/settings/mail-wording.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { assertFresh, changesTo, nextUpdatedAt } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { present } from '../../../platform/http/dto.js';
import { FieldErrors, notFound } from '../../../platform/http/errors.js';
import { formatAbn } from '../../../shared/parties.js';
import { fillIn, placeholderOf, strayFieldIn } from '../../../shared/template-fields.js';
import {
  AutomaticMailDto,
  type MailPreviewDto,
  type RestoreWordingDto,
  type RewordDto,
} from './automatic-mail.dto.js';

type Mail = (typeof AUTOMATIC_MAILS)[number];

function mailOf(id: string): Mail {
  const mail = AUTOMATIC_MAILS.find((one) => one.id === id);
  if (!mail) throw notFound('automatic email');
  return mail;
}

function asItStands(mail: Mail, agency: Agency): AutomaticMailDto {
  const { words = {}, updatedAt = 0 } = agency[MAIL_WORDING][mail.id] ?? {};
  const samples = Object.entries(fieldValuesOf(mail, mail.sample, agency));
  return present(AutomaticMailDto, {
    ...mail,
    ...mail.original,
    ...words,
    fields: samples.map(([name, sample]) => ({
      name,
      sample,
      label: WORDING_FIELDS[name as WordingField],
    })),
    isReworded: Object.keys(words).length > 0,
    updatedAt: new Date(updatedAt),
  });
}

const withEdits = (current: Words, input: RewordDto): Words => ({
  subject: input.subject ?? current.subject,
  heading: input.heading ?? current.heading,
  opening: input.opening ?? current.opening,
  closing: input.closing === undefined ? current.closing : (input.closing ?? ''),
});

function assertFieldsFit({ needs }: Mail, { fields }: AutomaticMailDto, words: Words) {
  const known = fields.map(({ name }) => name);
  const errors: Record<string, string> = {};
  if (needs && !fillIn(words.opening, () => undefined).includes(placeholderOf(needs))) {
    errors.opening = `Keep ${placeholderOf(needs)} here, as nothing else in this email says it.`;
  }
  for (const part of WORDING_PARTS) {
    const stray = strayFieldIn(words[part], known);
    if (stray)
      errors[part] = `${stray} is not a field of this email. Choose one from Insert field.`;
  }
  if (Object.keys(errors).length > 0) throw new FieldErrors(errors);
}

/** The owner's rewording of automatic mail. Mail that is already in the Outbox stays as it was written. */
@Injectable()
export class AutomaticMailService {
  constructor(
    private readonly db: EntityManager,
    private readonly brand: BrandService,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  async list(): Promise<AutomaticMailDto[]> {
    const agency = await this.settings.get('business');
    return AUTOMATIC_MAILS.map((mail) => asItStands(mail, agency));
  }

  async get(id: string, tx = this.db): Promise<AutomaticMailDto> {
    return asItStands(mailOf(id), await this.settings.get('business', tx));
  }

  reword(id: string, input: RewordDto, actor: Actor): Promise<AutomaticMailDto> {
    const mail = mailOf(id);
    return inTransaction(this.db, async (tx) => {
      await this.settings.lockWording(tx);
      const current = await this.get(id, tx);
      assertFresh(current, input.updatedAt);
      const words = withEdits(current, input);
      assertFieldsFit(mail, current, words);
      const changes = changesTo<Words>(current, words);
      if (Object.keys(changes).length === 0) return current;

      const own = changesTo(mail.original, words);
      const updatedAt = nextUpdatedAt(current, this.clock.now()).toISOString();
      await this.settings.saveWording(tx, id, { words: own, updatedAt });
      await this.events.publish(tx, {
        type: 'mail.reworded',
        actor,
        data: { name: mail.name, before: current, changes, isOriginal: !Object.keys(own).length },
      });
      return this.get(id, tx);
    });
  }

  restore(id: string, { updatedAt }: RestoreWordingDto, actor: Actor) {
    return this.reword(id, { ...mailOf(id).original, updatedAt }, actor);
  }

  /** The real mail, with sample values. */
  async preview(id: string, input: RewordDto): Promise<MailPreviewDto> {
    const mail = mailOf(id);
    const agency = await this.settings.get('business');
    const words = withEdits(asItStands(mail, agency), input);
    return renderMail(
      { name: mail.template, wording: () => mail },
      mail.sample,
      {
        ...agency,
        abn: agency.abn && formatAbn(agency.abn),
        [MAIL_WORDING]: { [id]: { words, updatedAt: '' } },
      },
      await this.brand.get(),
      this.config.publicUrl,
    );
  }
}
