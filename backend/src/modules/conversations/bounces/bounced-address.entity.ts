import { Column, Entity, type EntityManager } from 'typeorm';
import { Row } from '../../../platform/database/columns.js';

/** An address that mail has failed to reach. It is cleared when its owner writes, or by staff. */
@Entity('bounced_addresses')
export class BouncedAddress extends Row {
  @Column('text', { unique: true }) address: string;
  @Column('text') reason: string;
}

export const isUndeliverable = (tx: EntityManager, address: string): Promise<boolean> =>
  tx.existsBy(BouncedAddress, { address });
