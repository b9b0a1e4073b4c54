import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns.js';

/** A staff member has an application open. It is in the database, so that every process knows. */
@Entity('presences')
export class Presence {
  @PrimaryColumn('integer')
  @ForeignKey('applications', { onDelete: 'CASCADE' })
  applicationId: number;

  @PrimaryColumn('integer') @ForeignKey('staff', { onDelete: 'CASCADE' }) staffId: number;
  @InstantColumn() expiresAt: Date;
}
