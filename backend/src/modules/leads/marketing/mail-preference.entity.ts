import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../../platform/database/columns.js';

/** SQL for the key of an address. */
export const emailHashOf = (sql: string) => `encode(sha256(convert_to(${sql}, 'UTF8')), 'hex')`;

/** Kept by the hash of an address and not on its lead, so an unsubscribe outlives a deletion. */
@Entity('mail_preferences')
export class MailPreference {
  @PrimaryColumn('text') emailHash: string;
  @Column('text', { unique: true }) token: string;
  @InstantColumn({ nullable: true }) unsubscribedAt: Date | null;
}
