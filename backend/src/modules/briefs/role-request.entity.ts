import { Column, Entity, ForeignKey } from 'typeorm';
import { OptionalText, Row } from '../../platform/database/columns.js';

/** What a client said of another role that they want filled. It fills in the brief once they sign. */
@Entity('role_requests')
export class RoleRequest extends Row {
  @Column('integer', { unique: true })
  @ForeignKey('proposals', { onDelete: 'CASCADE' })
  proposalId: number;

  @OptionalText() location: string | null;
  @Column('integer') places: number;
  @OptionalText() message: string | null;
}
