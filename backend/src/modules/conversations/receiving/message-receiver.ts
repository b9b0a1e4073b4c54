import { Injectable } from '@nestjs/common';
import { EntityManager, LessThan } from 'typeorm';
import { type Actor, SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Attachment } from '../../../core/mail/attachment.entity.js';
import { actorFor, Staff } from '../../../core/staff/staff.entity.js';
import { Clock } from '../../../platform/clock.js';
import { takeLock } from '../../../platform/database/locks.js';
import { insertRow } from '../../../platform/database/prepared.js';
import { DAY } from '../../../shared/dates.js';
import { BouncedAddress } from '../bounces/bounced-address.entity.js';
import { BouncesService } from '../bounces/bounces.service.js';
import type { DeliveryReport } from '../bounces/delivery-report.js';
import { Conversation } from '../conversation.entity.js';
import { idsOf, lockRecords, MessageStore, subjectFor } from '../message-store.js';
import type { ImportedMessageDto } from '../message.dto.js';
import { SpentMessageKey } from '../message.entity.js';
import { noteForward } from '../threads.js';
import { isFromUs, type Origin, type Placed, placeOf } from './filing.js';
import { type Heading, keyOf } from './heading.js';
import type { Incoming } from './read-message.js';
import { fromPerson } from './relayed.js';

export interface Received {
  outcome: ImportedMessageDto['outcome'];
  message?: { id: number; conversationId: number } | null;
}

/** Older mail that a newly connected mailbox brings in is taken to have been dealt with. */
export const AWAITED_FOR = 7 * DAY;

/** Mail that Firstday sent is known by its id alone, as a provider may rewrite its sender. */
const COPIES = `
  SELECT id, conversation_id AS "conversationId" FROM messages WHERE key = $1
  UNION ALL SELECT message.id, conversation_id FROM mail_messages mail
    LEFT JOIN messages message ON message.mail_id = mail.id WHERE mail.message_id = ANY($2)
  UNION ALL SELECT NULL, NULL FROM spent_message_keys WHERE key = $1 AND $3`;

/** Stores mail that was found in a mailbox or a file. */
@Injectable()
export class MessageReceiver {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly bounces: BouncesService,
    private readonly events: EventBus,
    private readonly store: MessageStore,
  ) {}

  /** Asked before a message is downloaded, so that the text of private mail is never read. */
  async wants(heading: Heading, origin: Origin): Promise<boolean> {
    if (await this.copyOf(this.db, heading, keyOf(heading), origin)) return false;
    if (heading.isDeliveryReport) return true;
    if (await placeOf(this.db, fromPerson(heading, origin), origin)) return true;
    if (heading.messageId && heading.threadIds.length > 1 && isFromUs(heading, origin))
      await noteForward(this.db, heading.messageId, heading.threadIds);
    return false;
  }

  async receive(tx: EntityManager, incoming: Incoming, origin: Origin): Promise<Received> {
    const { key, report } = incoming;
    // One at a time, so that two copies, or two parts of one thread, find each other.
    await takeLock(tx, 'messages');
    const copy = await this.copyOf(tx, incoming.heading, key, origin);
    if (copy) return copy;
    const heading = fromPerson(incoming.heading, origin);
    if (heading.isDeliveryReport) return this.takeReport(tx, incoming, report, origin);
    const placed = await placeOf(tx, heading, origin);
    return placed
      ? this.keep(tx, { ...incoming, heading }, origin, placed)
      : { outcome: 'ignored' };
  }

  /** For a caller that holds the `messages` lock, and has found no copy. */
  async keep(
    tx: EntityManager,
    { heading, key, body, files }: Incoming,
    origin: Origin,
    placed: Placed,
  ): Promise<Received> {
    const { direction, sentAt } = placed;
    const isPersonal = heading.kind === 'personal';
    const isRecent = !origin.isPast || sentAt > this.clock.in(-AWAITED_FOR);
    const writerId =
      direction === 'out' ? (origin.own.get(heading.fromAddress) ?? origin.staffId) : null;
    await lockRecords(tx, placed.links);
    const message = await this.store.add(tx, placed, {
      ...heading,
      ...body,
      key,
      direction,
      createdAt: sentAt,
      needsAnswer: direction === 'in' && isPersonal && isRecent && placed.isForAgency,
      isAnswer: direction === 'out' && isPersonal,
      writerId: writerId ?? null,
    });
    for (const file of files) {
      const row = { ...file, size: file.bytes.length, messageId: message.id };
      await insertRow(tx, Attachment, { ...row, createdAt: this.clock.now() });
    }
    if (!isPersonal || !heading.fromAddress) return { outcome: 'stored', message };
    if (direction === 'in') await this.noteReply(tx, heading, placed, message, origin);
    else await this.noteAnswer(tx, heading, placed, { ...message, writerId }, origin);
    return { outcome: 'stored', message };
  }

  async copyOf(
    tx: EntityManager,
    heading: Heading,
    key: string | undefined,
    origin: Origin,
  ): Promise<Received | undefined> {
    // An automatic reply may repeat the headers of what it answers.
    const ownId = isFromUs(heading, origin) ? heading.ownId : null;
    const [copy] = await tx.query<{ id: number | null; conversationId: number }[]>(COPIES, [
      key,
      [heading.messageId, ownId],
      !origin.isFile || heading.isDeliveryReport,
    ]);
    if (copy) return { outcome: 'known', message: copy.id ? { ...copy, id: copy.id } : null };
    // Its record has been deleted since, and it may hold a link that signs someone in.
    return ownId ? { outcome: 'known' } : undefined;
  }

  private async takeReport(
    tx: EntityManager,
    { heading, key }: Incoming,
    report: DeliveryReport | undefined,
    { arrivedAt, isPast }: Origin,
  ): Promise<Received> {
    const at = isPast ? (heading.date ?? arrivedAt) : arrivedAt;
    const bounced = report?.failures.length && (await this.bounces.apply(tx, report, at, isPast));
    if (!bounced) return { outcome: 'ignored' };
    await tx.insert(SpentMessageKey, { key });
    return { outcome: 'bounced', message: bounced.message };
  }

  private async noteReply(
    tx: EntityManager,
    { fromAddress: from, fromName, subject: subjectLine }: Heading,
    { parties, links, sentAt }: Placed,
    { conversationId }: { conversationId: number },
    { isPast }: Origin,
  ) {
    const isAfter = LessThan(new Date(sentAt.getTime() + 1_000));
    await tx.delete(BouncedAddress, { address: from, createdAt: isAfter });
    if (links.length === 0) return;
    await this.events.publish(tx, {
      type: 'message.received',
      subject: isPast ? undefined : await this.subjectOf(tx, conversationId, links),
      actor: { type: 'visitor', name: fromName ?? from },
      data: { conversationId, from, subjectLine, sentAt, records: parties, isPast },
    });
  }

  private async noteAnswer(
    tx: EntityManager,
    heading: Heading,
    { parties, links, sentAt }: Placed,
    { conversationId, writerId }: { conversationId: number; writerId?: number | null },
    { isPast }: Origin,
  ) {
    if (links.length === 0) return;
    const writer = writerId && (await tx.findOneBy(Staff, { id: writerId }));
    const actor: Actor = writer ? actorFor(writer) : { ...SYSTEM, name: heading.fromAddress };
    if (!isPast) {
      const to = [...heading.toAddresses, ...heading.ccAddresses, ...heading.bccAddresses][0] ?? '';
      await this.events.publish(tx, {
        type: 'message.sent_elsewhere',
        subject: await this.subjectOf(tx, conversationId, links),
        actor,
        data: { conversationId, subjectLine: heading.subject, to },
      });
    }
    await this.store.answerLeads(tx, idsOf(parties, 'lead'), sentAt, actor);
  }

  private async subjectOf(tx: EntityManager, id: number, links: Placed['links']) {
    const select = { id: true, about: true } as const;
    return subjectFor(await tx.findOneOrFail(Conversation, { select, where: { id } }), links);
  }
}
