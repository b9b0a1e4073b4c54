/** Who may read a conversation. It is here as every record's search reaches its mail. */
import type { Permission } from '../../shared/permissions.js';
import { SUBJECT_TYPES, type SubjectType } from '../records/subject.js';
import type { StaffActor } from './actor.js';
import { permissionOfSubject } from './subject-permissions.js';
import { isVisibleSql, permissionSql } from './visibility.js';

/** A stranger's mail is for those who can make a lead or a candidate of it. */
export const permissionOfTopic = (topic: SubjectType | null): Permission =>
  topic ? permissionOfSubject({ type: topic, id: 0 }) : 'leads.manage';

export const neededForTopic = (conversation: string) =>
  permissionSql(
    [...SUBJECT_TYPES, 'invoice' as const, null].map((topic) => [
      `${conversation}.topic ${topic ? `= '${topic}'` : 'IS NULL'}`,
      permissionOfTopic(topic),
    ]),
  );

/** SQL for whether the viewer may read the conversation with this id. */
export const isTopicVisible = (viewer: Pick<StaffActor, 'level'>, id: string): string =>
  isVisibleSql(
    viewer,
    `SELECT ${neededForTopic('thread')} FROM conversations thread WHERE thread.id = ${id}`,
  );
