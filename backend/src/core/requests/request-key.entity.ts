import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns.js';

/** What a request with an `Idempotency-Key` made. It is stored in the action's own transaction. */
@Entity('request_keys')
export class RequestKey {
  /** A hash of the key and of who sent it. */
  @PrimaryColumn('text') key: string;
  /** A hash of the path and the body. */
  @Column('text') fingerprint: string;
  @Column('integer', { nullable: true }) recordId: number | null;
  @InstantColumn() @Index() createdAt: Date;
}
