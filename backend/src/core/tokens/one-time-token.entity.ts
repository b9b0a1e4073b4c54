import { Column, Entity, ForeignKey } from 'typeorm';
import {
  InstantColumn,
  OneOf,
  OptionalInteger,
  OptionalText,
  Row,
} from '../../platform/database/columns.js';
import { ACCESS_LEVELS, type AccessLevel } from '../../shared/permissions.js';

/** `rescue` is a reset made on the server's command line, which also removes an authenticator. */
export type TokenPurpose = 'setup' | 'invitation' | 'reset' | 'rescue' | 'portal';

/** A link that works once. It may be both shown and mailed, and only hashes of either are kept. */
@Entity('one_time_tokens')
@OneOf('role', ACCESS_LEVELS)
export class OneTimeToken extends Row {
  @Column('text') purpose: TokenPurpose;
  @Column('text', { nullable: true, unique: true }) shownHash: string | null;
  @Column('text', { nullable: true, unique: true }) mailedHash: string | null;
  /** From earlier attempts to mail it, any of which may be the copy that arrived. */
  @Column('text', { array: true, default: '{}' }) earlierHashes: string[];
  /** The address of the account that it creates or resets, or of a client's contact. */
  @OptionalText() email: string | null;

  /** The access level of the account that it creates. */
  @Column('text', { default: 'admin' }) role: AccessLevel;

  /** Whose portal it opens. */
  @OptionalInteger()
  @ForeignKey('client_companies', { onDelete: 'SET NULL' })
  clientCompanyId: number | null;

  @OptionalInteger() @ForeignKey('staff') issuedBy: number | null;
  /** For a portal link older than the keeping of its issuer: who the history says sent it. */
  @OptionalInteger() @ForeignKey('staff') presumedIssuer: number | null;
  @InstantColumn() expiresAt: Date;
  /** Used or withdrawn. */
  @Column('boolean', { default: false }) isSpent: boolean;
  /** Its maker was deactivated, or lost the right to make it. That also ends a portal session that it opened. */
  @Column('boolean', { default: false }) isRevoked: boolean;
}
