import { Column, Entity, PrimaryColumn, Raw } from 'typeorm';
import { cleanEmailOf } from '../../../core/records/old-spellings.js';
import { InstantColumn, OptionalText } from '../../../platform/database/columns.js';

/** SQL for the key of an address. */
export const emailHashOf = (sql: string) =>
  `encode(sha256(convert_to(${cleanEmailOf(sql)}, 'UTF8')), 'hex')`;

/** A condition on a column that holds an address. */
export const hasHash = (emailHash: string) =>
  Raw((column) => `${emailHashOf(column)} = :emailHash`, { emailHash });

/** SQL for when a lead's or a candidate's address was unsubscribed. The subquery hashes it only once. */
export const unsubscribedAtOf = (row: string) =>
  `SELECT unsubscribed_at FROM mail_preferences WHERE email_hash = (SELECT ${emailHashOf(`${row}.email`)})`;

/** Kept by the hash of an address and not on its record, so an unsubscribe outlives a deletion. */
@Entity('mail_preferences')
export class MailPreference {
  @PrimaryColumn('text') emailHash: string;
  @Column('text', { unique: true }) token: string;
  @InstantColumn({ nullable: true }) unsubscribedAt: Date | null;
  /** For an old spelling: the row that holds its preference. This one keeps a mailed link working. */
  @OptionalText() cleanHash: string | null;
}
