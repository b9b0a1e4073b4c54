import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { createTransport } from 'nodemailer';
import { EntityManager, In } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { runPrepared } from '../../platform/database/prepared.js';
import { FilesService } from '../../platform/files/files.service.js';
import { OnEvent } from '../events/event-bus.js';
import type { DomainEvent } from '../events/event.js';
import { SettingsService } from '../settings/settings.service.js';
import { Scheduled } from '../tasks/scheduled-task.js';
import { OnTask } from '../tasks/task-handlers.js';
import { TaskQueue } from '../tasks/task-queue.js';
import { TaskWorker } from '../tasks/task-worker.js';
import type { Retry, Task } from '../tasks/task.js';
import { TokensService } from '../tokens/tokens.service.js';
import { methodOf } from './calendar.js';
import { MailMessage } from './mail-message.entity.js';
import { DeadLink, MailOutcomes } from './mail-outcomes.js';
import { SEND_MAIL, taskFor } from './mail-task.js';
import { INTERNAL_TEMPLATES, isForFormerReader } from './mail-visibility.js';
import { isSurelyUnsent } from './retry-policy.js';

/** Longer than the transport's time-outs, so that a slow attempt is not sent a second time. */
const RESEND_AFTER = 90_000;
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

const UNFINISHED = In(['queued', 'sending']);

/** Hands messages to the mail server. */
@Injectable()
export class MailDispatcher implements OnApplicationShutdown {
  private readonly transport?: ReturnType<typeof createTransport>;

  constructor(
    private readonly db: EntityManager,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly files: FilesService,
    private readonly outcomes: MailOutcomes,
    private readonly settings: SettingsService,
    private readonly tasks: TaskQueue,
    private readonly tokens: TokensService,
    worker: TaskWorker,
  ) {
    if (config.smtp) this.transport = createTransport({ url: config.smtp.url, ...TIMEOUTS });
    else worker.skip(SEND_MAIL.lane);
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
    const message = await this.db.findOneBy(MailMessage, { id });
    if (!message) return;
    if (await this.hasLostReader(message)) return this.outcomes.withdrawn(message);
    const { tokenId } = message;
    await (tokenId ? this.sendWithLink(message, tokenId) : this.send(message)).then(
      () => this.outcomes.sent(message),
      (error: unknown) => this.outcomes.notSent(message, error),
    );
  }

  /** A change of access misses a message that was being written or tried at that moment. */
  private async hasLostReader({ id, template }: MailMessage) {
    if (!INTERNAL_TEMPLATES.includes(template)) return false;
    const sql = `SELECT FROM mail_messages mail WHERE id = $1 AND ${isForFormerReader('mail')}`;
    return (await runPrepared(this.db, sql, [id])).length > 0;
  }

  private async sendWithLink(message: MailMessage, tokenId: number) {
    const secret = await this.tokens.secretForMail(tokenId);
    if (!secret) throw new DeadLink(await this.tokens.isSpent(tokenId));
    try {
      await this.send(message, secret);
    } catch (error) {
      if (isSurelyUnsent(error)) await this.tokens.forgetUnsent(secret);
      throw error;
    }
  }

  private async send(message: MailMessage, secret?: string) {
    const { tradingName, email } = await this.settings.get('business');
    const from = this.config.smtp?.from ?? email;
    const file = message.attachmentId ? await this.files.get(message.attachmentId) : undefined;
    await this.transport?.sendMail({
      from: from.includes('<') ? from : { name: tradingName, address: from },
      replyTo: email,
      to: { name: '', address: message.recipient },
      messageId: message.messageId,
      subject: message.subjectLine,
      ...bodiesOf(message, secret),
      attachments: file && [
        { filename: file.name, contentType: file.mediaType, content: file.bytes },
      ],
      icalEvent: message.invitation
        ? { method: methodOf(message.invitation), content: message.invitation }
        : undefined,
      headers: message.unsubscribeUrl
        ? {
            // Prepared, as folding the address across lines breaks it for some providers.
            'List-Unsubscribe': { prepared: true, value: `<${message.unsubscribeUrl}>` },
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }
        : {},
    });
  }
}

function bodiesOf({ html, text, tokenPlaceholder }: MailMessage, secret?: string) {
  if (!secret || !tokenPlaceholder) return { html, text };
  const fill = (body: string) => body.replaceAll(tokenPlaceholder, secret);
  return { html: fill(html), text: fill(text) };
}
