import {
  Check,
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  type Relation,
  VirtualColumn,
} from 'typeorm';
import { DeliveryColumn, type DeliveryDto } from '../../core/mail/delivery.js';
import { ERASED } from '../../core/records/personal-data.js';
import {
  EditableRow,
  InstantColumn,
  OptionalInteger,
  OptionalText,
} from '../../platform/database/columns.js';
import type { TestimonialStatus } from '../../shared/guarantees.js';
import { Client } from '../clients/client.entity.js';

/** SQL for its status. Words that an erasure has altered are no longer the ones that were permitted. */
export const statusOf = (row: string) => `(CASE
  WHEN ${row}.answered_at IS NULL THEN 'asked'
  WHEN ${row}.quote IS NULL THEN 'withdrawn'
  WHEN ${row}.permission IS NULL
    OR strpos(concat(${row}.quote, ${row}.author, ${row}.business), '${ERASED}') > 0 THEN 'private'
  WHEN ${row}.published_at IS NULL THEN 'permitted' ELSE 'published' END)`;

/**
 * A request to a client, and their answer. The site reads the words from here and not from Settings,
 * so that staff cannot edit them and no copy outlives a withdrawal.
 */
@Entity('testimonials')
@Check('testimonials_published_with_permission', 'published_at IS NULL OR permission IS NOT NULL')
export class ClientTestimonial extends EditableRow {
  @Column('integer') @Index() clientCompanyId: number;
  @ManyToOne(() => Client, { nullable: false, onDelete: 'CASCADE' })
  clientCompany: Relation<Client>;

  /** Who was asked. */
  @Column('text') fullName: string;
  @Column('text') email: string;
  /** It never expires, so that they can always withdraw. */
  @Column('text', { unique: true }) token: string;

  @OptionalInteger()
  @ForeignKey('mail_messages', { onDelete: 'SET NULL' })
  @Index()
  mailId: number | null;

  /** When they last wrote or withdrew, which is also when they gave `permission`. */
  @InstantColumn({ nullable: true }) answeredAt: Date | null;
  @OptionalText() quote: string | null;
  @OptionalText() author: string | null;
  @OptionalText() business: string | null;
  /** The sentence that they ticked for these words, if they did. */
  @OptionalText() permission: string | null;
  @InstantColumn({ nullable: true }) publishedAt: Date | null;

  @VirtualColumn('text', { query: (row) => `SELECT ${statusOf(row)}` }) status: TestimonialStatus;
  @DeliveryColumn((row) => `mail.id = ${row}.mail_id`) mail: DeliveryDto | null;
}
