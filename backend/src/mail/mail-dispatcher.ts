import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { createTransport } from 'nodemailer';
import { EntityManager } from 'typeorm';
import { Clock } from '../common/clock.js';
import { Config } from '../common/config.js';
import { MINUTE } from '../common/dates.js';
import { Rounds } from '../common/rounds.js';
import { messageOf } from '../common/startup-error.js';
import { FilesService } from '../files/files.service.js';
import { SettingsService } from '../settings/settings.service.js';
import { TokensService } from '../tokens/tokens.service.js';
import { methodOf } from './calendar.js';
import { MailMessage } from './mail-message.entity.js';
import { isRefusedForGood, retryDelay } from './retry-policy.js';

/** Longer than the transport's time-outs, so that a slow attempt is not sent a second time. */
const LEASE = 2 * MINUTE;
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };
const AT_ONCE = 4;

class DeadLink extends Error {}

/** Hands due messages to the mail server. Any number of processes may run one. */
@Injectable()
export class MailDispatcher implements BeforeApplicationShutdown {
  private readonly transport?: ReturnType<typeof createTransport>;
  private readonly rounds = new Rounds('Mail', () => this.drain());

  constructor(
    private readonly db: EntityManager,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly files: FilesService,
    private readonly settings: SettingsService,
    private readonly tokens: TokensService,
  ) {
    if (config.smtp) this.transport = createTransport({ url: config.smtp.url, ...TIMEOUTS });
  }

  @Interval(1_000)
  sendDue(): Promise<void> {
    return this.rounds.run();
  }

  async beforeApplicationShutdown() {
    await this.rounds.stop();
    this.transport?.close();
  }

  private async drain() {
    while (this.transport && !this.rounds.isStopping) {
      const ids = await this.claim();
      if (ids.length === 0) return;
      await Promise.all(ids.map((id) => this.attempt(id)));
    }
  }

  /** Commits before any network call. If this process dies, the lease runs out for another. */
  private async claim(): Promise<number[]> {
    const [rows] = await this.db.query<[{ id: number }[]]>(
      `UPDATE mail_messages SET status = 'sending', attempts = attempts + 1, next_attempt_at = $2
       WHERE id = ANY(ARRAY(
         SELECT id FROM mail_messages
         WHERE status IN ('queued', 'sending') AND next_attempt_at <= $1
         ORDER BY next_attempt_at LIMIT $3 FOR UPDATE SKIP LOCKED))
       RETURNING id`,
      [this.clock.now(), this.clock.in(LEASE), AT_ONCE],
    );
    return rows.map(({ id }) => id);
  }

  private async attempt(id: number) {
    const message = await this.db.findOneBy(MailMessage, { id });
    if (!message) return;
    const outcome = await this.send(message).then(
      () =>
        ({
          status: 'sent',
          sentAt: this.clock.now(),
          nextAttemptAt: null,
          lastError: null,
        }) as const,
      (error: unknown) => this.failure(message, error),
    );
    await this.db.update(MailMessage, { id, status: 'sending' }, outcome);
  }

  private async send(message: MailMessage) {
    const { tradingName, email } = await this.settings.get('business');
    const from = this.config.smtp?.from ?? email;
    const file = message.attachmentId ? await this.files.get(message.attachmentId) : undefined;
    await this.transport?.sendMail({
      from: from.includes('<') ? from : { name: tradingName, address: from },
      replyTo: email,
      to: { name: '', address: message.recipient },
      messageId: message.messageId,
      subject: message.subjectLine,
      ...(await this.bodiesOf(message)),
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

  private async bodiesOf({ html, text, tokenId, tokenPlaceholder }: MailMessage) {
    if (!tokenId || !tokenPlaceholder) return { html, text };
    const secret = await this.tokens.secretForMail(tokenId);
    if (!secret) throw new DeadLink('Its one-time link has been used, withdrawn or has expired.');
    const fill = (body: string) => body.replaceAll(tokenPlaceholder, secret);
    return { html: fill(html), text: fill(text) };
  }

  private failure({ attempts }: MailMessage, error: unknown) {
    const lastError = messageOf(error).replaceAll('\0', '').slice(0, 1_000);
    return error instanceof DeadLink || isRefusedForGood(error)
      ? ({ status: 'failed', nextAttemptAt: null, lastError } as const)
      : ({
          status: 'queued',
          nextAttemptAt: this.clock.in(retryDelay(attempts)),
          lastError,
        } as const);
  }
}
