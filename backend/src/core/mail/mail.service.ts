import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Any, EntityManager, type FindOptionsWhere, In, IsNull, Like, Raw } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { insertRow, runPrepared } from '../../platform/database/prepared.js';
import { onceInTransaction } from '../../platform/database/remembered.js';
import { formatAbn } from '../../shared/parties.js';
import { type Actor, SYSTEM, staffIdOf } from '../access/actor.js';
import { EventBus } from '../events/event-bus.js';
import {
  type LabelledSubject,
  type Subject,
  subjectColumnOf,
  subjectColumns,
  type SubjectType,
} from '../records/subject.js';
import { BrandService } from '../settings/brand/brand.service.js';
import { SettingsService } from '../settings/settings.service.js';
import { TaskQueue } from '../tasks/task-queue.js';
import { type Appointment, invitationOf } from './calendar.js';
import { isInOutbox } from './delivery.js';
import { MailMessage, UNSENT } from './mail-message.entity.js';
import { MailRoutes } from './mail-routes.js';
import { SEND_MAIL, taskFor } from './mail-task.js';
import { isForFormerReader } from './mail-visibility.js';
import { type MailTemplate, renderMail } from './templates.js';

interface Envelope {
  to: string;
  about?: LabelledSubject;
  /** Who the history says sent it, and who is told if it fails. */
  by?: Actor;
  alertId?: number;
  permissions?: MailMessage['permissions'];
  unsubscribeUrl?: string;
  tokenId?: number;
  tokenPlaceholder?: string;
  /** A stored file's id. */
  attachmentId?: number;
  /** Goes with it as a calendar invitation. */
  appointment?: Appointment;
  /** Internal mail is left out of the record's history. */
  isInternal?: boolean;
}

type Finished = Pick<MailMessage, 'template' | 'recipient' | 'sentBy' | 'subjectLine'> &
  Partial<MailMessage>;

/** How other modules send mail. It only writes rows, so it commits or fails with its cause. */
@Injectable()
export class MailService {
  constructor(
    private readonly db: EntityManager,
    private readonly brand: BrandService,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly routes: MailRoutes,
    private readonly settings: SettingsService,
    private readonly tasks: TaskQueue,
  ) {}

  /** With no mail server, messages wait in the Outbox until staff release them. */
  delivery(tx = this.db): Promise<'queued' | 'held'> {
    return this.routes.deliveryOf(tx);
  }

  async queue<Values extends object>(
    tx: EntityManager,
    template: MailTemplate<Values>,
    envelope: Envelope,
    values: NoInfer<Values>,
  ): Promise<void> {
    await this.queueTracked(tx, template, envelope, values);
  }

  /** Returns its id in the Outbox, for a record that shows what became of it. */
  async queueTracked<Values extends object>(
    tx: EntityManager,
    template: MailTemplate<Values>,
    { to, about, by = SYSTEM, isInternal = false, appointment, ...columns }: Envelope,
    values: NoInfer<Values>,
  ): Promise<number> {
    const now = this.clock.now();
    // Asked together, for one round trip. `queueFinished` then has the route already.
    const [{ agency, message }] = await Promise.all([
      this.render(tx, template, values),
      this.delivery(tx),
    ]);
    const { id: mailId } = await this.queueFinished(tx, about, {
      ...message,
      ...columns,
      template: template.name,
      invitation: appointment && invitationOf(appointment, agency, to, now),
      recipient: to,
      sentBy: staffIdOf(by),
    });
    await this.events.publish(tx, {
      type: 'mail.queued',
      subject: about,
      actor: by,
      data: { mailId, to, subjectLine: message.subjectLine, isInternal },
    });
    return mailId;
  }

  /** Replaces a stored message's words, whether or not it has gone. */
  async rewrite<Values extends object>(
    tx: EntityManager,
    id: number,
    template: MailTemplate<Values>,
    values: NoInfer<Values>,
  ): Promise<void> {
    const { message } = await this.render(tx, template, values);
    const { affected } = await tx.update(MailMessage, { id, bodyRemovedAt: IsNull() }, message);
    if (!affected) await tx.update(MailMessage, id, { subjectLine: message.subjectLine });
  }

  /** Puts a message that has its bodies in the Outbox. It writes no history. */
  async queueFinished(tx: EntityManager, about: Subject | undefined, message: Finished) {
    const now = this.clock.now();
    const status = await this.routes.deliveryOf(tx, message);
    const messageId = `<${randomUUID()}@${new URL(this.config.publicUrl).hostname}>`;
    const id = await insertRow(tx, MailMessage, {
      ...message,
      ...subjectColumns(about),
      messageId,
      status,
      nextAttemptAt: status === 'queued' ? now : null,
      createdAt: now,
    });
    if (status === 'queued') {
      const { template, tokenId = null } = message;
      await this.tasks.add(tx, SEND_MAIL, [taskFor({ id, template, tokenId, nextAttemptAt: now })]);
    }
    return { id, messageId };
  }

  /** Queues a message whose `url` signs someone in. The Outbox shows that link with a blank in it. */
  queueLink<Values extends { url: string }>(
    tx: EntityManager,
    template: MailTemplate<Values>,
    { path, ...envelope }: Envelope & { tokenId: number; path: string },
    values: Omit<NoInfer<Values>, 'url'>,
  ): Promise<void> {
    const tokenPlaceholder = `hidden-${randomUUID().slice(0, 13)}`;
    const url = `${this.config.publicUrl}${path}?token=${tokenPlaceholder}`;
    return this.queue(tx, template, { ...envelope, tokenPlaceholder }, {
      ...values,
      url,
    } as Values);
  }

  /** Whether this kind of message has been written to an address in the last `milliseconds`. */
  async wasWrittenWithin(
    tx: EntityManager,
    template: { name: string },
    to: string,
    milliseconds: number,
  ) {
    // A count, as with a LIMIT the kept plan may be to read the table until a row turns up.
    // The values are hidden from the planner, or it would plan for each.
    const sql = `SELECT count(*) > 0 AS was FROM mail_messages mail
      WHERE recipient = (SELECT $1::text) AND template = (SELECT $2::text)
        AND created_at > (SELECT $3::timestamptz) AND ${isInOutbox('mail')}`;
    const [row] = await runPrepared<{ was: boolean }>(tx, sql, [
      to,
      template.name,
      this.clock.in(-milliseconds),
    ]);
    return row?.was === true;
  }

  /** Whether the mail server refused the latest message to an address that it answered. */
  async wasLastRefused(tx: EntityManager, to: string): Promise<boolean> {
    const last = await tx.findOne(MailMessage, {
      select: { id: true, fault: true },
      where: [
        { recipient: to, status: 'sent' },
        { recipient: to, fault: 'message' },
      ],
      order: { id: 'DESC' },
    });
    return last?.fault === 'message';
  }

  /** The addresses that a message about a subject, with this link in it, has really gone to. */
  async whoWasSent(tx: EntityManager, about: Subject, link: string): Promise<string[]> {
    const messages = await tx.find(MailMessage, {
      select: { recipient: true, text: true },
      where: { ...subjectColumns(about), status: In(['sending', 'sent']) },
      order: { id: 'ASC' },
    });
    const withLink = messages.filter(({ text }) => text.includes(link));
    return [...new Set(withLink.map(({ recipient }) => recipient))];
  }

  /** The messages of these kinds about a subject that the mail server has accepted, oldest first. */
  delivered(tx: EntityManager, about: Subject, templates: { name: string }[]) {
    return tx.find(MailMessage, {
      select: { template: true, recipient: true, sentAt: true },
      where: {
        ...subjectColumns(about),
        template: In(templates.map(({ name }) => name)),
        status: 'sent',
      },
      order: { sentAt: 'ASC' },
    });
  }

  /** Withdraws messages that have yet to leave, because a newer one takes their place. */
  async withdrawUnsent(
    tx: EntityManager,
    template: { name: string },
    { to, about }: Partial<Envelope> & { about: Subject },
  ): Promise<void> {
    await this.withdraw(tx, {
      ...subjectColumns(about),
      ...(to && { recipient: to }),
      template: template.name,
    });
  }

  /** Withdraws those that failed, at any address, once they have been sent afresh. */
  withdrawFailed(tx: EntityManager, template: { name: string }, about: Subject): Promise<void> {
    return this.withdraw(tx, {
      ...subjectColumns(about),
      template: template.name,
      status: 'failed',
    });
  }

  /** For records that are about to be deleted, which would take their unsent cancellations along. */
  async keepCancellations(tx: EntityManager, type: SubjectType, ids: number[]): Promise<void> {
    const column = subjectColumnOf(type);
    await tx.update(
      MailMessage,
      {
        [column]: Any(ids),
        status: In([...UNSENT, 'sending']),
        invitation: Like('%\nMETHOD:CANCEL%'),
      },
      { [column]: null },
    );
  }

  /** Withdraws those of these messages that have yet to leave. */
  async withdrawMessages(tx: EntityManager, ids: number[]): Promise<void> {
    await this.withdraw(tx, { id: In(ids) });
  }

  async withdrawLink(tx: EntityManager, tokenId: number): Promise<void> {
    await this.withdraw(tx, { tokenId });
  }

  /** Withdraws the unsent messages of these kinds that carry a file. */
  async withdrawFile(tx: EntityManager, attachmentId: number, templates: { name: string }[]) {
    const template = In(templates.map(({ name }) => name));
    await this.withdraw(tx, { attachmentId, template });
  }

  async withdrawMarketing(tx: EntityManager, unsubscribeUrl: string): Promise<void> {
    await this.withdraw(tx, { unsubscribeUrl });
  }

  /** Withdraws the internal mail that a staff member may no longer read. */
  async withdrawUnreadable(tx: EntityManager, recipient: string): Promise<void> {
    const id = Raw(
      (column) => `${column} IN (SELECT id FROM mail_messages mail
        WHERE mail.status <> 'sent' AND ${isForFormerReader('mail')})`,
    );
    await this.withdraw(tx, { recipient, id });
  }

  private readonly letterheadIn = onceInTransaction((tx) =>
    Promise.all([this.settings.get('business', tx), this.brand.get(tx)]),
  );

  private async render<Values extends object>(
    tx: EntityManager,
    template: MailTemplate<Values>,
    values: Values,
  ) {
    const [agency, brand] = await this.letterheadIn(tx);
    const message = renderMail(
      template,
      values,
      { ...agency, abn: agency.abn && formatAbn(agency.abn) },
      brand,
      this.config.publicUrl,
    );
    return { agency, message };
  }

  private async withdraw(tx: EntityManager, which: FindOptionsWhere<MailMessage>) {
    const withdrawn = { status: 'withdrawn', nextAttemptAt: null } as const;
    const unsent = { status: In(UNSENT), ...which };
    const result = await tx.update(MailMessage, unsent, withdrawn, { returning: ['id'] });
    await this.tasks.cancel(
      tx,
      SEND_MAIL,
      (result.raw as { id: number }[]).map(({ id }) => id),
    );
  }
}
