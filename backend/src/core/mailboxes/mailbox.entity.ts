import { Column, Entity, ForeignKey, VirtualColumn } from 'typeorm';
import {
  EditableRow,
  ExpressionIndex,
  InstantColumn,
  OneOf,
  OptionalText,
} from '../../platform/database/columns.js';
import { staffNameIn } from '../staff/staff.entity.js';

export const OAUTH_PROVIDERS = ['google', 'microsoft'] as const;
export type OAuthProviderName = (typeof OAUTH_PROVIDERS)[number];

export const SIGN_IN_METHODS = ['password', ...OAUTH_PROVIDERS] as const;
export type SignInMethod = (typeof SIGN_IN_METHODS)[number];

export interface MailServers {
  imapHost: string;
  imapPort: number;
  smtpHost: string;
  smtpPort: number;
}

/** A mailbox that Firstday reads by IMAP and sends through by SMTP. */
@Entity('mailboxes')
@ExpressionIndex('mailboxes_one_shared_idx')
@OneOf('method', SIGN_IN_METHODS)
export class Mailbox extends EditableRow implements MailServers {
  /** Null for the agency's shared mailbox. */
  @Column('integer', { nullable: true, unique: true }) @ForeignKey('staff') staffId: number | null;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.staff_id`) })
  staffName: string | null;

  @Column('text', { unique: true }) address: string;
  @Column('text') method: SignInMethod;
  @Column('text') imapHost: string;
  @Column('integer') imapPort: number;
  @Column('text') smtpHost: string;
  @Column('integer') smtpPort: number;
  @Column('text') username: string;
  /** The app password or the refresh token, encrypted. */
  @Column('text') secret: string;
  /** Encrypted. */
  @OptionalText() accessToken: string | null;
  @InstantColumn({ nullable: true }) accessExpiresAt: Date | null;
  @Column('boolean', { default: false }) sendsAutomaticMail: boolean;

  @InstantColumn({ nullable: true }) syncedAt: Date | null;
  /** Set while reading is failing, to slow the attempts. */
  @InstantColumn({ nullable: true }) nextSyncAt: Date | null;
  @OptionalText() syncError: string | null;
  @OptionalText() sendError: string | null;
  @InstantColumn({ nullable: true }) failingSince: Date | null;
  /** Whether its owner has been told of the present failure. */
  @Column('boolean', { default: false }) isReported: boolean;

  /** Messages that were too large or could not be read. */
  @Column('integer', { default: 0 }) skipped: number;
  @OptionalText() lastSkipped: string | null;
}

/** What it takes to sign in. A mailbox that is being connected has no id yet. */
export type Account = MailServers &
  Pick<Mailbox, 'method' | 'username' | 'secret' | 'accessToken' | 'accessExpiresAt'> & {
    id?: number;
  };
