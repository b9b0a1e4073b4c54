import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Row } from '../../../platform/database/columns.js';
import type { Reached } from '../../../shared/guarantees.js';

/** Someone whom a role's claim brought back, as they stood then. A merge can leave one person two. */
@Entity('runners_up')
export class RunnerUp extends Row {
  @Column('integer') @ForeignKey('job_roles', { onDelete: 'CASCADE' }) @Index() jobRoleId: number;

  @Column('integer')
  @ForeignKey('candidates', { onDelete: 'CASCADE' })
  @Index()
  candidateId: number;

  @Column('text') reached: Reached;
  /** Their turn-down had reached them. */
  @Column('boolean') wasTold: boolean;
}
