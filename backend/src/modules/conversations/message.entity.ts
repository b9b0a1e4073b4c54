import { Column, Entity, ForeignKey, Index, PrimaryColumn, VirtualColumn } from 'typeorm';
import { type AttachmentSummary, attachmentsWhere } from '../../core/mail/attachment.entity.js';
import { DeliveryColumn, type DeliveryDto } from '../../core/mail/delivery.js';
import {
  ExpressionIndex,
  OneOf,
  OptionalInteger,
  OptionalText,
  Row,
  SearchText,
} from '../../platform/database/columns.js';

export const DIRECTIONS = ['in', 'out'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const MESSAGE_KINDS = ['personal', 'auto_reply', 'automatic'] as const;
export type MessageKind = (typeof MESSAGE_KINDS)[number];

/** One email of a conversation. `createdAt` is when it was sent, not when Firstday stored it. */
@Entity('messages')
@Index(['createdAt', 'id'])
@Index(['conversationId', 'createdAt'])
@ExpressionIndex('messages_thread_ids_idx')
@OneOf('direction', DIRECTIONS)
@OneOf('kind', MESSAGE_KINDS)
export class Message extends Row {
  @Column('integer') @ForeignKey('conversations', { onDelete: 'CASCADE' }) conversationId: number;
  /** The same for every copy of it, in any mailbox or file. */
  @Column('text', { unique: true }) key: string;
  @OptionalText() @Index() messageId: string | null;
  /** Its References, then its own Message-ID. */
  @Column('text', { array: true }) threadIds: string[];

  @Column('text') direction: Direction;
  @Column('text') kind: MessageKind;
  @Column('text') @Index() fromAddress: string;
  @OptionalText() fromName: string | null;
  @OptionalText() replyTo: string | null;
  @Column('text', { array: true }) toAddresses: string[];
  @Column('text', { array: true }) ccAddresses: string[];
  @Column('text') subject: string;

  /** What is new in it. The earlier messages that it quotes are kept apart. */
  @Column('text') text: string;
  @OptionalText() quotedText: string | null;
  /** Cleaned before it is stored. */
  @OptionalText() html: string | null;
  @OptionalText() quotedHtml: string | null;
  /** Why only its heading was stored. */
  @OptionalText() problem: string | null;
  /** Whom it failed to reach, and why. */
  @OptionalText() bounce: string | null;

  @Column('boolean', { default: false }) needsAnswer: boolean;
  /** A person wrote it, and it has not failed. */
  @Column('boolean', { default: false }) isAnswer: boolean;
  /** For a reply written in Firstday, the latest message that its writer had seen. */
  @OptionalInteger() answersThroughId: number | null;
  @OptionalInteger() @ForeignKey('staff') writerId: number | null;

  /** Its row in the Outbox, if it was written in Firstday. */
  @OptionalInteger()
  @ForeignKey('mail_messages', { onDelete: 'SET NULL' })
  @Index({ where: 'mail_id IS NOT NULL' })
  mailId: number | null;

  @SearchText('messages') searchText: string | null;

  @DeliveryColumn((row) => `mail.id = ${row}.mail_id`) delivery: DeliveryDto | null;

  @VirtualColumn('json', { query: (row) => attachmentsWhere(`file.message_id = ${row}.id`) })
  attachments: AttachmentSummary[];
}

/** The keys of deleted messages, delivery reports and forwards, so that a later sync passes them over. */
@Entity('spent_message_keys')
export class SpentMessageKey {
  @PrimaryColumn('text') key: string;
}

type Addressed = Pick<Message, 'fromAddress' | 'toAddresses' | 'ccAddresses'>;

export const addressesOn = (message: Addressed): string[] => [
  ...new Set([message.fromAddress, ...message.toAddresses, ...message.ccAddresses]),
];
