import { Check, Column, Entity, ForeignKey, Index } from 'typeorm';
import { OptionalInteger, Row } from '../../platform/database/columns.js';

/** A file in a draft or in a conversation's message. */
@Entity('attachments')
@Check('num_nonnulls(draft_id, message_id) = 1')
export class Attachment extends Row {
  @OptionalInteger()
  @ForeignKey('drafts', { onDelete: 'CASCADE' })
  @Index({ where: 'draft_id IS NOT NULL' })
  draftId: number | null;

  @OptionalInteger()
  @ForeignKey('messages', { onDelete: 'CASCADE' })
  @Index()
  messageId: number | null;

  @Column('text') name: string;
  @Column('text') mediaType: string;
  @Column('integer') size: number;
  /** A picture within the text, such as a signature's logo. */
  @Column('boolean', { default: false }) isInline: boolean;
  @Column('bytea') bytes: Buffer;
}

export type AttachmentSummary = Pick<Attachment, 'id' | 'name' | 'size' | 'isInline'>;

/** SQL for the attachments that meet a condition on `file`, as JSON. */
export const attachmentsWhere = (condition: string): string => `
  SELECT coalesce(json_agg(json_build_object(
    'id', file.id, 'name', file.name, 'size', file.size, 'isInline', file.is_inline) ORDER BY file.id), '[]')
  FROM attachments file WHERE ${condition}`;
