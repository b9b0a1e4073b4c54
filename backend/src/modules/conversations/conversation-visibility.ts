import type { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { isTopicVisible, neededForTopic } from '../../core/access/topic-permissions.js';
import { isVisibleSql } from '../../core/access/visibility.js';
import { Conversation } from './conversation.entity.js';
import { Message } from './message.entity.js';

export const isConversationVisible = (viewer: Pick<StaffActor, 'level'>, row: string): string =>
  isVisibleSql(viewer, neededForTopic(row));

export const conversationsFor = (db: EntityManager, viewer: StaffActor) =>
  db.createQueryBuilder(Conversation, 'row').where(isConversationVisible(viewer, 'row'));

export const messagesFor = (db: EntityManager, viewer: StaffActor) =>
  db.createQueryBuilder(Message, 'row').where(isTopicVisible(viewer, 'row.conversation_id'));
