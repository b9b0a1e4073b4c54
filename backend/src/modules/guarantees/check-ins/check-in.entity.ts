import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { staffNameIn } from '../../../core/staff/staff.entity.js';
import { OptionalText, Row } from '../../../platform/database/columns.js';
import type { CheckInOutcome, CheckInSide } from '../../../shared/guarantees.js';

/** One call during a guarantee. What is still due is worked out from these and the placement's dates. */
@Entity('check_ins')
export class CheckIn extends Row {
  @Column('integer')
  @ForeignKey('placements', { onDelete: 'CASCADE' })
  @Index()
  placementId: number;

  @Column('text') side: CheckInSide;
  @Column('text') outcome: CheckInOutcome;
  @OptionalText() note: string | null;
  @Column('integer') @ForeignKey('staff') loggedBy: number;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.logged_by`) })
  loggedByName: string;
}
