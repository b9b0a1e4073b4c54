import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, MoreThan, Raw } from 'typeorm';
import { type StaffActor, staffIdOf } from '../../core/access/actor.js';
import { permissionOfTopic } from '../../core/access/topic-permissions.js';
import { Attachment } from '../../core/mail/attachment.entity.js';
import type { LabelledSubject } from '../../core/records/subject.js';
import { Clock } from '../../platform/clock.js';
import { takeKeyLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors, notFound } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import type { About } from '../../shared/about.js';
import { MINUTE } from '../../shared/dates.js';
import { can } from '../../shared/permissions.js';
import { type Addressee, findAddressee } from '../addressees/addressee.js';
import { messagesFor } from './conversation-visibility.js';
import { Conversation } from './conversation.entity.js';
import { subjectFor } from './message-store.js';
import type { SendMessageDto } from './message.dto.js';
import { Message } from './message.entity.js';
import { findBySubject, linksOfMessages } from './threads.js';
import { filingFor, MessageSender } from './writing/message-sender.js';

@Injectable()
export class MessagesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly sender: MessageSender,
  ) {}

  list(query: ListQuery, viewer: StaffActor) {
    return findPage(messagesFor(this.db, viewer), query);
  }

  /** One that the viewer may not read is not found. */
  async get(id: number, viewer: StaffActor, tx = this.db): Promise<Message> {
    const message = await messagesFor(tx, viewer).andWhere({ id }).getOne();
    if (!message) throw notFound('message');
    return message;
  }

  async attachment(messageId: number, id: number, viewer: StaffActor): Promise<Attachment> {
    await this.get(messageId, viewer);
    const file = await this.db.findOneBy(Attachment, { id, messageId });
    if (!file) throw notFound('attachment');
    return file;
  }

  /** The record that a message's conversation is on. */
  async subjectOf(tx: EntityManager, id: number | null): Promise<LabelledSubject | undefined> {
    const message = id ? await tx.findOneBy(Message, { id }) : null;
    if (!message) return undefined;
    const conversation = await tx.findOneByOrFail(Conversation, { id: message.conversationId });
    return subjectFor(conversation, await linksOfMessages(tx, [message.id]));
  }

  /** Checks that the writer may read what a message is about, or what it answers. */
  async targetOf(
    tx: EntityManager,
    { about, replyToId }: { about?: About | null; replyToId?: number | null },
    writer: StaffActor,
  ): Promise<{ addressee?: Addressee; parent?: Message }> {
    if (replyToId) return { parent: await this.get(replyToId, writer, tx) };
    if (!about) throw new FieldErrors({ about: 'Say which record the message is about' });
    return { addressee: await findAddressee(tx, about, writer) };
  }

  /** The same message again within a minute is a retry, and returns the first. */
  send(input: SendMessageDto, writer: StaffActor): Promise<Message> {
    const { to, cc = [], subject, text } = input;
    return inTransaction(this.db, async (tx) => {
      await takeKeyLock(tx, 'writers', String(writer.id));
      const { addressee, parent } = await this.targetOf(tx, input, writer);
      const repeated = await tx.findOneBy(Message, {
        writerId: staffIdOf(writer) ?? IsNull(),
        subject,
        text,
        isAnswer: true,
        createdAt: MoreThan(this.clock.in(-MINUTE)),
        toAddresses: Raw((column) => `${column} = :to AND cc_addresses @> :cc`, {
          to,
          cc: cc.filter((one) => !to.includes(one)),
        }),
      });
      if (repeated) return this.get(repeated.id, writer, tx);
      const replyToId =
        parent?.id ?? (addressee && (await this.answeredBy(tx, input, addressee, writer)));
      const { id } = await this.sender.send(tx, {
        addressee,
        to,
        cc,
        subject,
        text,
        writer,
        replyToId,
      });
      return this.get(id, writer, tx);
    });
  }

  /** A subject that starts with "Re:" continues the record's conversation of that subject. */
  private async answeredBy(
    tx: EntityManager,
    { subject, to }: SendMessageDto,
    addressee: Addressee,
    writer: StaffActor,
  ) {
    const reply = { subject, createdAt: this.clock.now(), addresses: to };
    const earlier = await findBySubject(tx, reply, filingFor(addressee).links);
    return earlier && can(writer.level, permissionOfTopic(earlier.topic)) ? earlier.id : undefined;
  }
}
