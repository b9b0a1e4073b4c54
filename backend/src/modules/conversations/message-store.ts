import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { permissionOfTopic } from '../../core/access/topic-permissions.js';
import { type LabelledSubject, type SubjectType } from '../../core/records/subject.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Clock } from '../../platform/clock.js';
import { lockRow } from '../../platform/database/editing.js';
import { lockIds } from '../../platform/database/locks.js';
import { insertRow } from '../../platform/database/prepared.js';
import { can } from '../../shared/permissions.js';
import { Lead } from '../leads/lead.entity.js';
import { ReplyClock } from '../leads/reply-clock.js';
import { Conversation } from './conversation.entity.js';
import { LINKED, type Link, MessageLink } from './message-link.entity.js';
import { Message } from './message.entity.js';

/** Where a message goes: in a conversation, or in a new one with this topic. */
export interface Filing {
  conversationId?: number;
  topic: SubjectType | null;
  links: Link[];
  /** Who could look after it. The first who may read it gets a conversation that has nobody. */
  assignees: (number | null | undefined)[];
}

/** A message is answered by a later one to its sender, unless that was written before it came. */
export const IS_UNANSWERED = `
  asked.conversation_id = thread.id AND asked.needs_answer AND asked.id > thread.done_through_id
  AND NOT EXISTS (SELECT FROM messages answer
    WHERE answer.conversation_id = thread.id AND answer.is_answer AND answer.created_at >= asked.created_at
      AND (answer.answers_through_id >= asked.id) IS NOT FALSE
      AND (answer.to_addresses || answer.cc_addresses) && ARRAY[asked.from_address, asked.reply_to])`;

const SETTLE = `
  UPDATE conversations thread SET
    last_message_at = (SELECT max(created_at) FROM messages WHERE conversation_id = thread.id),
    awaiting_since = (SELECT min(asked.created_at) FROM messages asked WHERE ${IS_UNANSWERED})
  WHERE id = $1`;

/** Works out afresh whether a locked conversation awaits an answer. */
export async function settle(tx: EntityManager, conversationId: number): Promise<void> {
  await tx.query(SETTLE, [conversationId]);
}

export const idsOf = (links: Link[], type: string): number[] =>
  links.filter((link) => link.type === type).map(({ id }) => id);

/** Records come before a conversation in the order of locks. A lead may be about to be answered. */
export async function lockRecords(tx: EntityManager, links: Link[]): Promise<void> {
  for (const [type, { table }] of Object.entries(LINKED)) {
    const ids = idsOf(links, type);
    if (ids.length > 0)
      await lockIds(tx, table, ids, type === 'lead' ? 'NO KEY UPDATE' : 'KEY SHARE');
  }
}

/** What history files a conversation's entries under. An invoice's show on its client too. */
export function subjectFor(
  { about }: Pick<Conversation, 'about'>,
  links: Link[],
): LabelledSubject | undefined {
  if (!about || about.type === 'application') return undefined;
  const client = about.type === 'invoice' ? links.find(({ type }) => type === 'client') : undefined;
  return { ...about, type: about.type, and: client };
}

/** What writing a message and receiving one have in common. */
@Injectable()
export class MessageStore {
  constructor(
    private readonly clock: Clock,
    private readonly replyClock: ReplyClock,
    private readonly staff: StaffService,
  ) {}

  /** Call `lockRecords` first. */
  async add(
    tx: EntityManager,
    filing: Filing,
    message: Partial<Message> & Pick<Message, 'createdAt'>,
  ): Promise<{ id: number; conversationId: number }> {
    const conversationId = await this.open(tx, filing, message.createdAt);
    const id = await insertRow(tx, Message, { ...message, conversationId });
    await this.link(tx, id, filing.links);
    await settle(tx, conversationId);
    return { id, conversationId };
  }

  async link(tx: EntityManager, messageId: number, links: Link[]): Promise<void> {
    for (const { type, id, isByAddress } of links) {
      const createdAt = this.clock.now();
      await insertRow(tx, MessageLink, {
        messageId,
        [LINKED[type].field]: id,
        isByAddress,
        createdAt,
      });
    }
  }

  /** Stops the reply clock of each lead who was waiting when this was sent, and moves a new one on. */
  async answerLeads(tx: EntityManager, ids: number[], sentAt: Date, actor: Actor): Promise<void> {
    for (const id of ids) {
      const lead = await lockRow(tx, Lead, id, 'lead');
      const since = lead.awaitingReplySince ?? (lead.status === 'new' ? lead.createdAt : null);
      // A mail's date has no milliseconds.
      if (!since || sentAt.getTime() + 1_000 <= since.getTime()) continue;
      await this.replyClock.answer(
        tx,
        lead,
        actor,
        'contacted',
        {},
        sentAt > since ? sentAt : since,
      );
      if (lead.status === 'new') await this.replyClock.moveTo(tx, lead, 'contacted', actor);
    }
  }

  private async open(tx: EntityManager, filing: Filing, sentAt: Date) {
    const { conversationId: id, topic } = filing;
    if (!id) {
      const assignedTo = await this.firstReader(tx, filing.assignees, topic);
      return insertRow(tx, Conversation, {
        topic,
        assignedTo,
        createdAt: sentAt,
        lastMessageAt: sentAt,
      });
    }
    const held = await tx.findOne(Conversation, {
      select: { id: true, topic: true, assignedTo: true },
      where: { id },
      lock: { mode: 'for_no_key_update' },
    });
    // If it has just been deleted, the foreign key refuses the message and the action runs again.
    if (!held) return id;
    const isNarrowed = held.topic === 'client' && topic === 'job_role';
    if (held.topic && held.assignedTo && !isNarrowed) return id;
    const kept = isNarrowed ? topic : (held.topic ?? topic);
    await tx.update(Conversation, id, {
      topic: kept,
      assignedTo: await this.firstReader(tx, [held.assignedTo, ...filing.assignees], kept),
    });
    return id;
  }

  private async firstReader(tx: EntityManager, ids: Filing['assignees'], topic: Filing['topic']) {
    for (const id of ids) {
      const member = id && (await this.staff.findActive(id, tx));
      if (member && can(member.role, permissionOfTopic(topic))) return id;
    }
    return null;
  }
}
