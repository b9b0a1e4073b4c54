import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { staffNameIn } from '../../../../core/staff/staff.entity.js';
import { OptionalText } from '../../../../platform/database/columns.js';
import type { CheckMethod, WorkResult } from '../../../../shared/checks.js';
import { CandidateRow } from '../candidate-row.js';

/** SQL for a column of a candidate's latest check, which is the one that counts. */
export const latestCheck = (column: string, candidateId: string): string =>
  `(SELECT latest.${column} FROM right_to_work_checks latest WHERE latest.candidate_id = ${candidateId}
    ORDER BY latest.checked_on DESC, latest.id DESC LIMIT 1)`;

/** Never edited: a new check takes its place, and this one stays as the record. */
@Entity('right_to_work_checks')
@Index(['expiresOn'], { where: 'NOT is_alerted' })
export class RightToWorkCheck extends CandidateRow {
  @Column('integer') @ForeignKey('staff') checkedBy: number;
  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.checked_by`) })
  checkedByName: string;

  @Column('date') checkedOn: string;
  @Column('text') method: CheckMethod;
  @Column('text') result: WorkResult;
  @Column('date', { nullable: true }) expiresOn: string | null;
  @OptionalText() note: string | null;
  /** Whether staff have been told of its expiry. */
  @Column('boolean', { default: false }) isAlerted: boolean;

  @VirtualColumn('boolean', {
    query: (row) => `SELECT ${row}.id = ${latestCheck('id', `${row}.candidate_id`)}`,
  })
  isLatest: boolean;
}
