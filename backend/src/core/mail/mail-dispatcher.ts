import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { createTransport } from 'nodemailer';
import { EntityManager, In } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { runPrepared } from '../../platform/database/prepared.js';
import { FilesService } from '../../platform/files/files.service.js';
import { OnEvent } from '../events/event-bus.js';
import type { DomainEvent } from '../events/event.js';
import { MAIL_TIMEOUTS, MailboxAccess, type Transport } from '../mailboxes/mailbox-access.js';
import { MailboxHealth } from '../mailboxes/mailbox-health.js';
import { Mailbox } from '../mailboxes/mailbox.entity.js';
import { Scheduled } from '../tasks/scheduled-task.js';
import { OnTask } from '../tasks/task-handlers.js';
import { TaskQueue } from '../tasks/task-queue.js';
import { TaskWorker } from '../tasks/task-worker.js';
import type { Retry, Task } from '../tasks/task.js';
import { TokensService } from '../tokens/tokens.service.js';
import { Attachment } from './attachment.entity.js';
import { LastChecks } from './last-checks.js';
import { MailMessage, WRITTEN } from './mail-message.entity.js';
import { DeadLink, MailOutcomes } from './mail-outcomes.js';
import { MailRoutes, type Route } from './mail-routes.js';
import { SEND_MAIL, taskFor } from './mail-task.js';
import { INTERNAL_TEMPLATES, isForFormerReader } from './mail-visibility.js';
import { outgoingMail } from './outgoing-mail.js';
import { faultOf, isSurelyUnsent } from './retry-policy.js';

/** Longer than the transport's time-outs, so that a slow attempt is not sent a second time. */
const RESEND_AFTER = 90_000;

const NO_ROUTE = 'No mail server or mailbox is set to send it.';

interface Accepted {
  rejectedErrors?: { recipient: string; response: string }[];
}

const UNFINISHED = In(['queued', 'sending']);

/** Hands messages to the mail server, or to a mailbox's. */
@Injectable()
export class MailDispatcher implements OnApplicationShutdown {
  private readonly transport?: Transport;

  constructor(
    private readonly db: EntityManager,
    config: Config,
    private readonly checks: LastChecks,
    private readonly clock: Clock,
    private readonly files: FilesService,
    private readonly health: MailboxHealth,
    private readonly mailboxes: MailboxAccess,
    private readonly outcomes: MailOutcomes,
    private readonly routes: MailRoutes,
    private readonly tasks: TaskQueue,
    private readonly tokens: TokensService,
    worker: TaskWorker,
  ) {
    if (config.smtp) this.transport = createTransport({ url: config.smtp.url, ...MAIL_TIMEOUTS });
    else worker.skipWhile(SEND_MAIL.lane, async () => !(await db.exists(Mailbox)));
  }

  onApplicationShutdown() {
    this.transport?.close();
  }

  /** Messages that came with an upgrade or a restore have no task yet. */
  @Scheduled({ atStart: true })
  async queueDue(): Promise<void> {
    const messages = await this.db.find(MailMessage, {
      select: { id: true, template: true, tokenId: true, nextAttemptAt: true },
      where: { status: UNFINISHED },
    });
    await this.tasks.add(this.db, SEND_MAIL, messages.map(taskFor));
  }

  @OnTask(SEND_MAIL)
  async sendIfDue({ id }: Task): Promise<Retry | undefined> {
    if (await this.markSending(id)) await this.attempt(id);
    const unsent = await this.db.findOne(MailMessage, {
      select: { id: true, nextAttemptAt: true, lastError: true },
      where: { id, status: UNFINISHED },
    });
    return unsent?.nextAttemptAt
      ? { retryAt: unsent.nextAttemptAt, error: unsent.lastError }
      : undefined;
  }

  @OnEvent('tasks.retried')
  async makeDue(tx: EntityManager, { data }: DomainEvent<'tasks.retried'>): Promise<void> {
    if (data.type !== SEND_MAIL) return;
    const sql = `UPDATE mail_messages SET next_attempt_at = $2 WHERE id = ANY($1) AND status = 'queued'`;
    await tx.query(sql, [data.ids, this.clock.now()]);
  }

  /** Commits before any network call. It is false for a message that was withdrawn, or is not due. */
  private async markSending(id: number): Promise<boolean> {
    const [, changed] = await this.db.query<[unknown, number]>(
      `UPDATE mail_messages SET status = 'sending', attempts = attempts + 1, next_attempt_at = $3
       WHERE id = $1 AND status IN ('queued', 'sending') AND next_attempt_at <= $2`,
      [id, this.clock.now(), this.clock.in(RESEND_AFTER)],
    );
    return changed > 0;
  }

  private async attempt(id: number) {
    const message = await this.stillToSend(id);
    if (!message) return;
    const route = await this.routeOf(message);
    if (!route) return this.outcomes.notSent(message, new Error(NO_ROUTE));
    const mailbox = route === 'server' ? undefined : route;
    const { tokenId } = message;
    await (tokenId ? this.sendWithLink(message, route, tokenId) : this.send(message, route)).then(
      async ({ rejectedErrors = [] }) => {
        await this.outcomes.sent(message);
        if (mailbox) await this.health.worked(mailbox, 'sendError');
        if (!rejectedErrors[0]) return;
        const addresses = rejectedErrors.map(({ recipient }) => recipient);
        await this.outcomes.partlyRefused(message, addresses, rejectedErrors[0].response);
      },
      async (error: unknown) => {
        await this.outcomes.notSent(message, error, Boolean(mailbox));
        const fault = faultOf(error);
        if (mailbox && fault !== 'message' && !(error instanceof DeadLink))
          await this.health.failed(mailbox, 'sendError', error, fault === 'sender');
      },
    );
  }

  private async stillToSend(id: number) {
    const message = await this.db.findOneBy(MailMessage, { id });
    if (!message) return null;
    if ((await this.hasLostReader(message)) || (await this.checks.objectionTo(message))) {
      await this.outcomes.withdrawn(message);
      return null;
    }
    // Its check may have rewritten it.
    return this.checks.covers(message) ? this.db.findOneBy(MailMessage, { id }) : message;
  }

  /** Automatic mail that the shared mailbox could not send falls back to `SMTP_URL`. */
  private async routeOf(message: MailMessage) {
    const route = await this.routes.of(this.db, message);
    const hasFailed = typeof route === 'object' && route.sendError && message.lastError;
    return hasFailed && message.template !== WRITTEN && this.transport ? 'server' : route;
  }

  /** A change of access misses a message that was being written or tried at that moment. */
  private async hasLostReader({ id, template }: MailMessage) {
    if (!INTERNAL_TEMPLATES.includes(template)) return false;
    const sql = `SELECT FROM mail_messages mail WHERE id = $1 AND ${isForFormerReader('mail')}`;
    return (await runPrepared(this.db, sql, [id])).length > 0;
  }

  private async sendWithLink(message: MailMessage, route: Route, tokenId: number) {
    const secret = await this.tokens.secretForMail(tokenId);
    if (!secret) throw new DeadLink(await this.tokens.isSpent(tokenId));
    try {
      return await this.send(message, route, secret);
    } catch (error) {
      if (isSurelyUnsent(error)) await this.tokens.forgetUnsent(secret);
      throw error;
    }
  }

  private async send(message: MailMessage, route: Route, secret?: string): Promise<Accepted> {
    const sender = await this.routes.senderOf(this.db, message, route);
    const mail = outgoingMail(message, sender, await this.filesOf(message), secret);
    const send = (smtp?: Transport) => smtp?.sendMail(mail) as Promise<Accepted>;
    return route === 'server' ? send(this.transport) : this.mailboxes.withSmtp(route, send);
  }

  private async filesOf({ id, template, attachmentId }: MailMessage) {
    if (template !== WRITTEN) return attachmentId ? [await this.files.get(attachmentId)] : [];
    return this.db
      .createQueryBuilder(Attachment, 'file')
      .where('file.message_id = (SELECT id FROM messages WHERE mail_id = :id)', { id })
      .orderBy('file.id')
      .getMany();
  }
}
