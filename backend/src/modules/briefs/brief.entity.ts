import { Column, Entity, ForeignKey } from 'typeorm';
import { EditableRow, InstantColumn } from '../../platform/database/columns.js';

/** What a role does not hold of its brief. It has a row once the brief is first confirmed. */
@Entity('briefs')
export class Brief extends EditableRow {
  @Column('integer', { unique: true })
  @ForeignKey('job_roles', { onDelete: 'CASCADE' })
  jobRoleId: number;

  @Column('text', { array: true }) mustHaves: string[];
  /** Null is as soon as possible. */
  @Column('date', { nullable: true }) startsOn: string | null;
  /** When staff approved what was drafted from it. */
  @InstantColumn({ nullable: true }) approvedAt: Date | null;
}
