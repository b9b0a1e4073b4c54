import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import {
  InstantColumn,
  OptionalInteger,
  OptionalText,
  Row,
} from '../../../platform/database/columns.js';

abstract class OfContact extends Row {
  @Column('integer')
  @ForeignKey('client_companies', { onDelete: 'CASCADE' })
  clientCompanyId: number;
  @Column('text') email: string;
}

/** What is known of a contact's use of the portal. One who has no row here may sign in. */
@Entity('portal_contacts')
@Unique(['clientCompanyId', 'email'])
export class PortalContact extends OfContact {
  /** Set for someone whom staff added here, and who is a contact for that reason alone. */
  @OptionalText() fullName: string | null;
  @Column('boolean', { default: false }) isWithdrawn: boolean;
  @InstantColumn({ nullable: true }) signedInAt: Date | null;
}

@Entity('portal_sessions')
@Index(['clientCompanyId'])
export class PortalSession extends OfContact {
  @Column('text', { unique: true }) secretHash: string;
  @InstantColumn() expiresAt: Date;

  /** The link that opened it. */
  @OptionalInteger()
  @ForeignKey('one_time_tokens', { onDelete: 'CASCADE' })
  linkId: number | null;
}
