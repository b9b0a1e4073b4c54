import { Column, Entity, Index } from 'typeorm';
import { InstantColumn, OptionalText, Row } from '../../../platform/database/columns.js';

/** A Stripe account that is, or was, connected. A former one keeps its key until all in it has settled. */
@Entity('stripe_accounts')
@Index('stripe_accounts_one_current', ['isCurrent'], { unique: true, where: 'is_current' })
export class StripeAccount extends Row {
  /** A restricted key may be unable to read these two. */
  @OptionalText() stripeId: string | null;
  @OptionalText() name: string | null;
  @Column('boolean') isLive: boolean;
  @OptionalText() encryptedKey: string | null;

  @OptionalText() encryptedSigningSecret: string | null;
  /** The webhook endpoint that Firstday made, or why it could not. */
  @OptionalText() endpointId: string | null;
  @OptionalText() endpointFailure: string | null;
  @InstantColumn({ nullable: true }) webhookAt: Date | null;

  /** New payments go to it. */
  @Column('boolean') isCurrent: boolean;
  /** All that Stripe made before this has been looked through. */
  @InstantColumn() sweptAt: Date;
  @InstantColumn({ nullable: true }) nextSweepAt: Date | null;

  @InstantColumn() answeredAt: Date;
  /** The last failure, until there is a success. */
  @InstantColumn({ nullable: true }) failedAt: Date | null;
  @OptionalText() failure: string | null;
  @Column('boolean', { default: false }) isAlerted: boolean;
}
