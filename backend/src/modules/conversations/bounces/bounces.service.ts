import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus, OnEvent } from '../../../core/events/event-bus.js';
import type { DomainEvent } from '../../../core/events/event.js';
import { MailMessage, recipientsOf, WRITTEN } from '../../../core/mail/mail-message.entity.js';
import { MailOutcomes } from '../../../core/mail/mail-outcomes.js';
import { Clock } from '../../../platform/clock.js';
import { lockIds } from '../../../platform/database/locks.js';
import { DAY } from '../../../shared/dates.js';
import { Conversation } from '../conversation.entity.js';
import { settle, subjectFor } from '../message-store.js';
import { Message } from '../message.entity.js';
import { linksOfMessages } from '../threads.js';
import { BouncedAddress } from './bounced-address.entity.js';
import type { DeliveryReport, Failure } from './delivery-report.js';

/** Mail servers give up on a message within five days. */
const REPORTED_WITHIN = 6 * DAY;

/** A full mailbox, or a message that was refused for its size, its content or a policy. */
const ADDRESS_WORKS = /^[45]\.(2\.[23]|3\.4|[67]\.)/;

const describe = ({ address, reason }: Failure) => `${address}: ${reason}`;

/** Marks the messages and the addresses that mail has failed to reach. */
@Injectable()
export class BouncesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly outcomes: MailOutcomes,
  ) {}

  list(addresses: string[]): Promise<BouncedAddress[]> {
    return this.db.findBy(BouncedAddress, { address: In(addresses) });
  }

  async clear(id: number): Promise<{ id: number }> {
    await this.db.delete(BouncedAddress, id);
    return { id };
  }

  /** Returns nothing if the report is of mail that Firstday does not hold. `isPast` alerts nobody. */
  async apply(tx: EntityManager, report: DeliveryReport, sentAt: Date, isPast: boolean) {
    const { mail, message } = await this.originalOf(tx, report, sentAt);
    const recipients = mail
      ? recipientsOf(mail)
      : [...(message?.toAddresses ?? []), ...(message?.ccAddresses ?? [])];
    const failures = report.failures.filter(
      ({ address }) => message ?? recipients.includes(address),
    );
    if (!failures[0]) return undefined;

    const isTotal = recipients.every((one) => failures.some(({ address }) => address === one));
    // Any other address is one that an alias led to, perhaps one of several.
    for (const failure of failures.filter(({ address }) => recipients.includes(address)))
      await this.markAddress(tx, failure, sentAt);
    if (message) await this.markMessage(tx, message, failures, !isPast && !(mail && isTotal));
    if (mail && isTotal) await this.outcomes.bounced(tx, mail.id, failures[0].reason);
    return { message };
  }

  @OnEvent('mail.partly_refused')
  async markRefused(tx: EntityManager, { data }: DomainEvent<'mail.partly_refused'>) {
    const failures = data.addresses.map((address) => ({ address, reason: data.reason }));
    for (const failure of failures) await this.markAddress(tx, failure, this.clock.now());
    const message = await tx.findOneBy(Message, { mailId: data.message.id });
    if (message) await this.markMessage(tx, message, failures, true);
  }

  /** An answer that never arrived leaves its conversation waiting. */
  @OnEvent('mail.failed')
  async withdrawAnswer(tx: EntityManager, { data: { message } }: DomainEvent<'mail.failed'>) {
    if (message.template !== WRITTEN) return;
    await this.setAnswer(tx, { mailId: message.id }, { isAnswer: false });
    // Status 5.1.x is about the address. Any other refusal may be about this one message.
    if (
      recipientsOf(message).length === 1 &&
      /^55\d[ -]5\.1\.[0-3]\b/.test(message.lastError ?? '')
    )
      await this.markAddress(
        tx,
        { address: message.recipient, reason: message.lastError ?? '' },
        this.clock.now(),
      );
  }

  @OnEvent('mail.discarded')
  discardAnswer(tx: EntityManager, { data }: DomainEvent<'mail.discarded'>): Promise<void> {
    return this.setAnswer(tx, data, { isAnswer: false });
  }

  @OnEvent('mail.recovered')
  async restoreAnswer(tx: EntityManager, { data: { message } }: DomainEvent<'mail.recovered'>) {
    if (message.template !== WRITTEN) return;
    const isAnswer = message.unsubscribeUrl === null;
    await this.setAnswer(tx, { mailId: message.id }, { isAnswer, bounce: null });
  }

  private async originalOf(tx: EntityManager, report: DeliveryReport, sentAt: Date) {
    const { originalIds, failures } = report;
    for (const messageId of originalIds) {
      const mail = await tx.findOneBy(MailMessage, { messageId });
      const message = await tx.findOneBy(Message, { messageId, direction: 'out' });
      if (mail ?? message) return { mail, message };
    }
    if (originalIds.length > 0) return {};
    const message = await tx
      .createQueryBuilder(Message, 'row')
      .where(`row.direction = 'out' AND row.created_at BETWEEN :from AND :until`, {
        from: new Date(sentAt.getTime() - REPORTED_WITHIN),
        until: new Date(sentAt.getTime() + 1_000),
      })
      .andWhere('row.to_addresses && :addresses', { addresses: failures.map((one) => one.address) })
      .orderBy('row.created_at', 'DESC')
      .limit(1)
      .getOne();
    const mail = message?.mailId ? await tx.findOneBy(MailMessage, { id: message.mailId }) : null;
    return { mail, message };
  }

  /** Not if its owner has written since, as an old report is read when a mailbox is connected. */
  private async markAddress(tx: EntityManager, { address, reason, status }: Failure, at: Date) {
    const bounced = { type: 'address.bounced', actor: SYSTEM, data: { address } } as const;
    if (ADDRESS_WORKS.test(status ?? '')) return this.events.publish(tx, bounced);
    const marked = await tx.query<unknown[]>(
      `INSERT INTO bounced_addresses (created_at, address, reason) SELECT $1, $2, $3
       WHERE NOT EXISTS (SELECT FROM messages WHERE from_address = $2 AND needs_answer AND created_at > $1::timestamptz + interval '1 minute')
       ON CONFLICT (address) DO UPDATE SET created_at = excluded.created_at, reason = excluded.reason RETURNING id`,
      [at, address, reason],
    );
    if (marked.length > 0) await this.events.publish(tx, bounced);
  }

  private async markMessage(
    tx: EntityManager,
    message: Message,
    failures: Failure[],
    tells: boolean,
  ) {
    const known = message.bounce?.split('\n') ?? [];
    const fresh = failures.filter(
      ({ address }) => !known.some((line) => line.startsWith(`${address}:`)),
    );
    if (!fresh[0]) return;
    const lines = [...known, ...fresh.map(describe)];
    const isTotal = [...message.toAddresses, ...message.ccAddresses].every((address) =>
      lines.some((line) => line.startsWith(`${address}:`)),
    );
    await this.setAnswer(
      tx,
      { id: message.id },
      {
        bounce: lines.join('\n'),
        isAnswer: message.isAnswer && !isTotal,
      },
    );
    if (!tells) return;
    const conversation = await tx.findOneByOrFail(Conversation, { id: message.conversationId });
    await this.events.publish(tx, {
      type: 'message.bounced',
      subject: subjectFor(conversation, await linksOfMessages(tx, [message.id])),
      actor: SYSTEM,
      data: { message, addresses: fresh.map(({ address }) => address), reason: fresh[0].reason },
    });
  }

  private async setAnswer(
    tx: EntityManager,
    where: { id: number } | { mailId: number },
    changes: Pick<Message, 'isAnswer'> & Partial<Pick<Message, 'bounce'>>,
  ) {
    const message = await tx.findOne(Message, {
      select: { id: true, conversationId: true },
      where,
    });
    if (!message) return;
    await lockIds(tx, 'conversations', [message.conversationId]);
    await tx.update(Message, message.id, changes);
    await settle(tx, message.conversationId);
  }
}
