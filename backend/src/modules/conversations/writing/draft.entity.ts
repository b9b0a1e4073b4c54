import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { type AttachmentSummary, attachmentsWhere } from '../../../core/mail/attachment.entity.js';
import { fullSubjectOf, RowWithSubject } from '../../../core/records/subject.js';
import { staffNameIn } from '../../../core/staff/staff.entity.js';
import {
  InstantColumn,
  OptionalInteger,
  OptionalText,
} from '../../../platform/database/columns.js';
import type { About } from '../../../shared/about.js';

/**
 * A message that has yet to be sent. Sending it later, and undoing a send, are both a matter of
 * `sendAt`: nothing else happens until that time.
 */
@Entity('drafts')
export class Draft extends RowWithSubject {
  @InstantColumn() updatedAt: Date;
  @Column('integer') @ForeignKey('staff') writerId: number;
  @OptionalInteger() @ForeignKey('applications', { onDelete: 'SET NULL' }) applicationId:
    number | null;
  @OptionalInteger() @ForeignKey('messages', { onDelete: 'CASCADE' }) @Index() replyToId:
    number | null;

  /** As they were typed, so not yet sure to be addresses. */
  @Column('text', { array: true }) toAddresses: string[];
  @Column('text', { array: true }) ccAddresses: string[];
  @Column('text') subject: string;
  @Column('text') html: string;

  @InstantColumn({ nullable: true }) sendAt: Date | null;
  /** Why it did not go at its time. */
  @OptionalText() problem: string | null;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.writer_id`) }) writerName: string;

  @VirtualColumn('integer', {
    query: (row) => `SELECT conversation_id FROM messages WHERE id = ${row}.reply_to_id`,
  })
  conversationId: number | null;

  @VirtualColumn('json', { query: (row) => attachmentsWhere(`file.draft_id = ${row}.id`) })
  attachments: AttachmentSummary[];
}

/** Null for a reply, which belongs to its conversation. */
export function aboutOf(draft: Draft): About | null {
  if (draft.applicationId) return { type: 'application', id: draft.applicationId };
  const subject = fullSubjectOf(draft);
  return subject && subject.type !== 'job_role' ? { type: subject.type, id: subject.id } : null;
}
