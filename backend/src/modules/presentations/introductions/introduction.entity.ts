import { Column, Entity, ForeignKey, Index, ManyToOne, type Relation } from 'typeorm';
import { OptionalInteger, OptionalText, Row } from '../../../platform/database/columns.js';
import type { IntroductionKind } from '../../../shared/shortlists.js';
import { Candidate } from '../../candidates/candidate.entity.js';
import { Client } from '../../clients/client.entity.js';

/** Evidence for a fee. It is never edited, and outlives the shortlist entry and the role. */
@Entity('introductions')
export class Introduction extends Row {
  @Column('integer') @Index() candidateId: number;
  @ManyToOne(() => Candidate, { nullable: false, onDelete: 'CASCADE' })
  candidate: Relation<Candidate>;

  @Column('integer') @Index() clientCompanyId: number;
  @ManyToOne(() => Client, { nullable: false, onDelete: 'CASCADE' })
  clientCompany: Relation<Client>;

  @OptionalInteger() @ForeignKey('job_roles', { onDelete: 'SET NULL' }) @Index() jobRoleId:
    number | null;
  @Column('text') roleTitle: string;
  @Column('text') kind: IntroductionKind;
  /** Null for those worked out from the dates of older shortlists. */
  @OptionalText() actorName: string | null;
  @OptionalText() detail: string | null;
}
