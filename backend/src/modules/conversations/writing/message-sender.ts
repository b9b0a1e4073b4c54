import { Injectable } from '@nestjs/common';
import { type EntityManager, LessThanOrEqual } from 'typeorm';
import { type StaffActor, staffIdOf, SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { WRITTEN } from '../../../core/mail/mail-message.entity.js';
import { MailRoutes } from '../../../core/mail/mail-routes.js';
import { MailService } from '../../../core/mail/mail.service.js';
import { subjectColumns, type SubjectType } from '../../../core/records/subject.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Staff } from '../../../core/staff/staff.entity.js';
import { Clock } from '../../../platform/clock.js';
import { cleanEmail } from '../../../platform/email-address.js';
import { cleanRichText, htmlOf, textOf } from '../../../platform/html/rich-text.js';
import { can } from '../../../shared/permissions.js';
import type { Addressee } from '../../addressees/addressee.js';
import { Conversation } from '../conversation.entity.js';
import { AgencyAddresses, holdersOf, narrowed, topicOf } from '../known-addresses.js';
import { distinctLinks, type Link, linksIn } from '../message-link.entity.js';
import { idsOf, lockRecords, MessageStore, subjectFor } from '../message-store.js';
import { Message } from '../message.entity.js';
import { keyOf, shortened } from '../receiving/heading.js';
import { linksOfMessages } from '../threads.js';
import { signatureOf, writtenMail } from './written-mail.js';

export type Outgoing = ({ html: string } | { text: string }) & {
  /** A reply to a stranger has none. */
  addressee?: Addressee;
  to: string[];
  cc?: string[];
  subject: string;
  /** Null for the agency itself. */
  writer: StaffActor | null;
  replyToId?: number | null;
  /** Makes it automatic: it answers nobody, and says how to unsubscribe. */
  marketing?: { unsubscribeUrl: string; unsubscribePage: string };
};

export interface Sent {
  id: number;
  conversationId: number;
  mailId: number;
}

/** The record that a message is about, and those of the person whom that belongs to. */
export const filingFor = (addressee: Addressee): { topic: SubjectType; links: Link[] } => ({
  topic: addressee.subject.type,
  links: linksIn({ ...addressee, ...subjectColumns(addressee.subject) }),
});

function bodyOf(outgoing: Outgoing) {
  if ('text' in outgoing) return { text: outgoing.text, html: null };
  const html = cleanRichText(outgoing.html);
  return { text: textOf(html).trim(), html };
}

/** Mail can be stored out of order, so what was sent before the parent may have a later id. */
async function seenThrough(tx: EntityManager, { conversationId, createdAt }: Message) {
  return tx.maximum(Message, 'id', { conversationId, createdAt: LessThanOrEqual(createdAt) });
}

/** Adds a message to a conversation and to the Outbox, in the caller's transaction. */
@Injectable()
export class MessageSender {
  constructor(
    private readonly clock: Clock,
    private readonly addresses: AgencyAddresses,
    private readonly events: EventBus,
    private readonly mail: MailService,
    private readonly routes: MailRoutes,
    private readonly settings: SettingsService,
    private readonly store: MessageStore,
  ) {}

  async send(tx: EntityManager, outgoing: Outgoing): Promise<Sent> {
    const { addressee, to, subject, writer, replyToId, marketing } = outgoing;
    const cc = (outgoing.cc ?? []).filter((address) => !to.includes(address));
    const parent = replyToId ? await tx.findOneBy(Message, { id: replyToId }) : null;
    const conversation =
      parent && (await tx.findOneBy(Conversation, { id: parent.conversationId }));
    const own = await this.addresses.all(tx);
    const outsiders = [...to, ...cc].filter((address) => !own.has(address));
    const holders = await holdersOf(tx, outsiders);
    const about = addressee && filingFor(addressee);
    const inherited = parent ? await linksOfMessages(tx, [parent.id]) : [];
    const links = distinctLinks([
      ...(about?.links ?? []),
      ...inherited.filter(({ isByAddress }) => !isByAddress || holders.length === 0),
      ...holders,
    ]);
    await lockRecords(tx, links);

    const filed = conversation?.about ? subjectFor(conversation, links) : addressee?.subject;
    const body = bodyOf(outgoing);
    const routed = { template: WRITTEN, sentBy: writer && staffIdOf(writer) };
    const parentIds = parent?.threadIds ?? [];
    const { id: mailId, messageId } = await this.mail.queueFinished(tx, filed, {
      ...routed,
      ...(await this.mailOf(tx, outgoing, body, parent)),
      recipient: to[0] ?? '',
      otherRecipients: to.slice(1),
      cc,
      parentIds,
      subjectLine: subject,
      unsubscribeUrl: marketing?.unsubscribeUrl,
    });

    const { from } = await this.routes.senderOf(tx, routed, await this.routes.of(tx, routed));
    const fromAddress = cleanEmail(from.address);
    const isAnswer = !marketing && (outsiders.length > 0 || to.includes(addressee?.email ?? ''));
    const createdAt = new Date(
      Math.max(this.clock.now().getTime(), (parent?.createdAt.getTime() ?? 0) + 1),
    );
    const topic = conversation?.topic ?? about?.topic ?? topicOf(links);
    const filing = {
      conversationId: conversation?.id,
      // A bookkeeper keeps sight of what they wrote themselves.
      topic: writer && !can(writer.level, 'hiring.manage') ? topic : narrowed(topic, holders),
      links,
      assignees: [writer?.id, ...holders.map(({ ownerId }) => ownerId)],
    };
    const message = await this.store.add(tx, filing, {
      ...body,
      key: keyOf({ messageId, fromAddress }),
      messageId,
      threadIds: shortened([...parentIds, messageId]),
      direction: 'out',
      kind: marketing ? 'automatic' : 'personal',
      fromAddress,
      fromName: writer?.name ?? from.name,
      toAddresses: to,
      ccAddresses: cc,
      subject,
      createdAt,
      isAnswer,
      answersThroughId: parent && (await seenThrough(tx, parent)),
      writerId: routed.sentBy,
      mailId,
    });

    const actor = writer && !marketing ? writer : SYSTEM;
    const data = {
      conversationId: message.conversationId,
      subjectLine: subject,
      mailId,
      to: to.join(', '),
    };
    await this.events.publish(tx, { type: 'message.written', subject: filed, actor, data });
    if (isAnswer) {
      const isAboutLead = filed?.type === 'lead' ? [filed.id] : [];
      const leadIds = new Set([...isAboutLead, ...idsOf(holders, 'lead')]);
      await this.store.answerLeads(tx, [...leadIds], createdAt, actor);
    }
    return { ...message, mailId };
  }

  private async mailOf(
    tx: EntityManager,
    { writer, marketing }: Outgoing,
    { text, html }: ReturnType<typeof bodyOf>,
    parent: Message | null,
  ) {
    const agency = await this.settings.get('business', tx);
    const member = writer && (await tx.findOneBy(Staff, { id: writer.id }));
    const parts = {
      text,
      html: html ?? htmlOf(text),
      signature: signatureOf(member, agency),
      answers: marketing ? null : parent,
      unsubscribePage: marketing?.unsubscribePage,
    };
    return writtenMail(parts, agency);
  }
}
