import type { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { permissionOfSubject } from '../../core/access/subject-permissions.js';
import { isVisibleSql, permissionSql } from '../../core/access/visibility.js';
import { SUBJECT_TYPES, type SubjectType } from '../../core/records/subject.js';
import type { Permission } from '../../shared/permissions.js';
import { Conversation } from './conversation.entity.js';
import { Message } from './message.entity.js';

/** A stranger's mail is for those who can make a lead or a candidate of it. */
export const permissionOfTopic = (topic: SubjectType | null): Permission =>
  topic ? permissionOfSubject({ type: topic, id: 0 }) : 'leads.manage';

const neededFor = (conversation: string) =>
  permissionSql(
    [...SUBJECT_TYPES, 'invoice' as const, null].map((topic) => [
      `${conversation}.topic ${topic ? `= '${topic}'` : 'IS NULL'}`,
      permissionOfTopic(topic),
    ]),
  );

export const isConversationVisible = (viewer: Pick<StaffActor, 'level'>, row: string): string =>
  isVisibleSql(viewer, neededFor(row));

export const conversationsFor = (db: EntityManager, viewer: StaffActor) =>
  db.createQueryBuilder(Conversation, 'row').where(isConversationVisible(viewer, 'row'));

export const messagesFor = (db: EntityManager, viewer: StaffActor) =>
  db
    .createQueryBuilder(Message, 'row')
    .where(
      isVisibleSql(
        viewer,
        `SELECT ${neededFor('thread')} FROM conversations thread WHERE thread.id = row.conversation_id`,
      ),
    );
