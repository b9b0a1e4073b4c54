import { Column, Entity, ForeignKey, Unique } from 'typeorm';
import { InstantColumn, Row } from '../../../platform/database/columns.js';

/** UIDs have 32 bits with no sign, which is too many for `integer`. */
const UidColumn = () =>
  Column('bigint', {
    transformer: { from: (value: string) => Number(value), to: (value: number) => value },
  });

/** How far one folder of a mailbox has been read. */
@Entity('mailbox_folders')
@Unique(['mailboxId', 'pathHash'])
export class MailboxFolder extends Row {
  @Column('integer') @ForeignKey('mailboxes', { onDelete: 'CASCADE' }) mailboxId: number;
  /** Not the path, as the name of a personal folder is nobody's business. */
  @Column('text') pathHash: string;
  /** When the server changes this, its UIDs mean nothing, and the row is made afresh. */
  @UidColumn() uidValidity: number;
  /** The first that new mail can have. */
  @UidColumn() nextUid: number;

  /** What was there already is read separately, so that new mail does not wait for it. */
  @InstantColumn() pastSince: Date;
  @UidColumn() pastNextUid: number;
  @UidColumn() pastEndUid: number;
  @Column('integer') pastTotal: number;
  @Column('integer', { default: 0 }) pastRead: number;
}
