import { Column, Entity, ForeignKey } from 'typeorm';
import { EditableRow, OptionalText } from '../../platform/database/columns.js';

/** A role has a row only once staff have edited its script. */
@Entity('phone_scripts')
export class PhoneScript extends EditableRow {
  @Column('integer', { unique: true })
  @ForeignKey('job_roles', { onDelete: 'CASCADE' })
  jobRoleId: number;

  @OptionalText() opening: string | null;
  @Column('text', { array: true }) questions: string[];
  /** The scorecard: what is rated. */
  @Column('text', { array: true }) criteria: string[];
}
