import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { permissionOfTopic } from '../../core/access/topic-permissions.js';
import { EventBus, OnEvent, OnEvents } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { MailService } from '../../core/mail/mail.service.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { notFound } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import { ACCESS_LEVELS } from '../../shared/permissions.js';
import { conversationsFor, isConversationVisible } from './conversation-visibility.js';
import type { InboxCountsDto, UpdateConversationDto } from './conversation.dto.js';
import { Conversation } from './conversation.entity.js';
import { settle, subjectFor } from './message-store.js';
import { Message } from './message.entity.js';
import { linksOfMessages } from './threads.js';

@Injectable()
export class ConversationsService {
  constructor(
    private readonly db: EntityManager,
    private readonly events: EventBus,
    private readonly mail: MailService,
    private readonly staff: StaffService,
  ) {}

  list(query: ListQuery, viewer: StaffActor) {
    return findPage(conversationsFor(this.db, viewer), query);
  }

  async counts(viewer: StaffActor): Promise<InboxCountsDto> {
    const [counts] = await this.db.query<[InboxCountsDto]>(
      `SELECT count(*) FILTER (WHERE assigned_to = $1)::integer AS mine,
              count(*) FILTER (WHERE assigned_to IS NULL)::integer AS unassigned, count(*)::integer AS all
       FROM conversations row WHERE awaiting_since IS NOT NULL AND ${isConversationVisible(viewer, 'row')}`,
      [viewer.id],
    );
    return counts;
  }

  /** One that the viewer may not read is not found. */
  async get(id: number, viewer: StaffActor, tx = this.db): Promise<Conversation> {
    const conversation = await conversationsFor(tx, viewer).andWhere({ id }).getOne();
    if (!conversation) throw notFound('conversation');
    return conversation;
  }

  async lock(tx: EntityManager, id: number, viewer: StaffActor): Promise<Conversation> {
    await tx.query('SELECT FROM conversations WHERE id = $1 FOR NO KEY UPDATE', [id]);
    return this.get(id, viewer, tx);
  }

  update(id: number, input: UpdateConversationDto, viewer: StaffActor): Promise<Conversation> {
    return inTransaction(this.db, async (tx) => {
      const { topic, lastMessageId, ...held } = await this.lock(tx, id, viewer);
      const { assignedTo = held.assignedTo, doneThroughId = held.doneThroughId } = input;
      if (assignedTo !== held.assignedTo)
        await this.staff.assertAssignable(tx, { assignedTo }, permissionOfTopic(topic));
      await tx.update(Conversation, id, {
        assignedTo,
        doneThroughId: Math.min(doneThroughId, lastMessageId),
      });
      await settle(tx, id);
      return this.get(id, viewer, tx);
    });
  }

  /** The mailboxes keep their copies, and a later sync does not bring them back. */
  remove(id: number, actor: StaffActor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const conversation = await this.lock(tx, id, actor);
      const subject = subjectFor(
        conversation,
        await linksOfMessages(tx, [conversation.lastMessageId]),
      );
      const written = await tx.find(Message, {
        select: { mailId: true },
        where: { conversationId: id, mailId: Not(IsNull()) },
      });
      await this.mail.withdrawMessages(
        tx,
        written.flatMap(({ mailId }) => mailId ?? []),
      );
      await tx.delete(Conversation, id);
      await this.events.publish(tx, {
        type: 'conversation.deleted',
        subject,
        actor,
        data: { conversationId: id },
      });
      return { id };
    });
  }

  /** A record's new owner takes over its conversations, but not those that a colleague has taken. */
  @OnEvents('lead.updated', 'client.updated')
  async followOwner(tx: EntityManager, events: DomainEvent<'lead.updated' | 'client.updated'>[]) {
    const handed = events.filter(({ data }) => data.changes.assignedTo);
    const topic = handed[0]?.subject?.type;
    if (!topic) return;
    await tx.query(
      `UPDATE conversations SET assigned_to = handed.owner
       FROM unnest($2::integer[], $3::integer[], $4::integer[]) handed (id, owner, former)
       JOIN message_links link ON link.${topic === 'lead' ? 'lead_id' : 'client_company_id'} = handed.id
       JOIN messages message ON message.id = link.message_id
       WHERE conversations.id = message.conversation_id AND conversations.topic = $1
         AND (conversations.assigned_to IS NULL OR conversations.assigned_to = handed.former)`,
      [
        topic,
        handed.map(({ subject }) => subject?.id),
        handed.map(({ data }) => data.changes.assignedTo),
        handed.map(({ data }) => data.before.assignedTo),
      ],
    );
  }

  /** What someone can no longer read goes back to the unassigned. */
  @OnEvent('staff.deactivated', 'staff.level_changed')
  async unassign(tx: EntityManager): Promise<void> {
    const levels = ACCESS_LEVELS.map(
      (level) => `WHEN '${level}' THEN ${isConversationVisible({ level }, 'row')}`,
    );
    await tx.query(`UPDATE conversations row SET assigned_to = NULL FROM staff
      WHERE staff.id = row.assigned_to AND NOT (staff.is_active AND CASE staff.role ${levels.join(' ')} END)`);
  }
}
