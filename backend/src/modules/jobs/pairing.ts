import type { Type } from '@nestjs/common';
import { Column, type EntityManager, Index, ManyToOne, type Relation } from 'typeorm';
import type { LabelledSubject } from '../../core/records/subject.js';
import { EditableRow } from '../../platform/database/columns.js';
import { withParents } from '../../platform/listing/joins.js';
import { Candidate, candidateSubject } from '../candidates/candidate.entity.js';
import { JobRole } from './job-role.entity.js';
import { roleSubject } from './jobs.service.js';

/** A row that brings a candidate and a role together, and goes with either. */
export abstract class Pairing extends EditableRow {
  @Column('integer') @Index() candidateId: number;
  @ManyToOne(() => Candidate, { nullable: false, onDelete: 'CASCADE' })
  candidate: Relation<Candidate>;

  @Column('integer') @Index() jobRoleId: number;
  @ManyToOne(() => JobRole, { nullable: false, onDelete: 'CASCADE' }) jobRole: Relation<JobRole>;
}

/** Its history shows on the candidate, the role and the role's client. */
export const pairSubject = ({
  candidate,
  jobRole,
}: Pick<Pairing, 'candidate' | 'jobRole'>): LabelledSubject => ({
  ...roleSubject(jobRole),
  and: candidateSubject(candidate),
});

export const withPair = <T extends Pairing>(tx: EntityManager, entity: Type<T>) =>
  withParents(
    tx.createQueryBuilder(entity, 'row'),
    { candidate: 'row.candidate', role: 'row.jobRole', client: 'role.clientCompany' },
    ['candidate'],
  );
