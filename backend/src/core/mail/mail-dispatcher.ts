import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { createTransport } from 'nodemailer';
import { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FilesService } from '../../platform/files/files.service.js';
import { Rounds } from '../../platform/rounds.js';
import { MINUTE } from '../../shared/dates.js';
import { SettingsService } from '../settings/settings.service.js';
import { TokensService } from '../tokens/tokens.service.js';
import { methodOf } from './calendar.js';
import { MailMessage } from './mail-message.entity.js';
import { DeadLink, MailOutcomes } from './mail-outcomes.js';
import { isSurelyUnsent } from './retry-policy.js';

/** Longer than the transport's time-outs, so that a slow attempt is not sent a second time. */
const LEASE = 2 * MINUTE;
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };
/** Across all processes. Microsoft 365 allows a mailbox three connections. */
const AT_ONCE = 3;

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
    private readonly outcomes: MailOutcomes,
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
  private claim(): Promise<number[]> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'mailQueue');
      const [rows] = await tx.query<[{ id: number }[]]>(
        `UPDATE mail_messages SET status = 'sending', attempts = attempts + 1, next_attempt_at = $2
         WHERE id = ANY(ARRAY(
           SELECT id FROM mail_messages
           WHERE status IN ('queued', 'sending') AND next_attempt_at <= $1
           ORDER BY next_attempt_at
           LIMIT (SELECT greatest($3 - count(*), 0) FROM mail_messages
                  WHERE status = 'sending' AND next_attempt_at > $1)
           FOR UPDATE SKIP LOCKED))
         RETURNING id`,
        [this.clock.now(), this.clock.in(LEASE), AT_ONCE],
      );
      return rows.map(({ id }) => id);
    });
  }

  private async attempt(id: number) {
    const message = await this.db.findOneBy(MailMessage, { id });
    if (!message) return;
    const { tokenId } = message;
    await (tokenId ? this.sendWithLink(message, tokenId) : this.send(message)).then(
      () => this.outcomes.sent(message),
      (error: unknown) => this.outcomes.notSent(message, error),
    );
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
