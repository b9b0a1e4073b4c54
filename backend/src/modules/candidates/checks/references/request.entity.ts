import { Column, Entity } from 'typeorm';
import { LinkedRow } from './linked-row.js';

/** Asks a candidate to name referees. It can be answered once. */
@Entity('reference_requests')
export class ReferenceRequest extends LinkedRow {
  /** Where its link went. */
  @Column('text') email: string;
  @Column('integer') wanted: number;
  @Column('text', { default: 'waiting' }) status: 'waiting' | 'answered' | 'cancelled';
}
