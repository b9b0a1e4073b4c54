import { Check, Column, Entity, Index, ManyToOne, type Relation, VirtualColumn } from 'typeorm';
import { Client } from '../clients/client.entity.js';
import { EditableRow, OneOf, OptionalInteger, OptionalText } from '../common/record.entity.js';

export const JOB_ROLE_STATUSES = ['active', 'paused', 'complete', 'closed'] as const;
export type JobRoleStatus = (typeof JOB_ROLE_STATUSES)[number];

const agreementOf = (row: string) => `
  SELECT json_build_object('proposalId', signed.id, 'feeCents', signed.fee_cents)
  FROM proposals signed WHERE signed.job_role_id = ${row}.id AND signed.status = 'signed'
  ORDER BY signed.signed_at DESC LIMIT 1`;

@Entity('job_roles')
@Index(['createdAt', 'id'])
@OneOf('status', JOB_ROLE_STATUSES)
@Check('salary_min <= salary_max')
@Check('urgency BETWEEN 1 AND 3')
@Check('places >= 1')
export class JobRole extends EditableRow {
  @Column('integer') @Index() clientCompanyId: number;

  @ManyToOne(() => Client, { nullable: false, onDelete: 'CASCADE' })
  clientCompany: Relation<Client>;

  @Column('text') title: string;
  @Column('text') location: string;
  @OptionalText() description: string | null;
  @OptionalText() roleType: string | null;
  @OptionalText() industry: string | null;
  @OptionalInteger() salaryMin: number | null;
  @OptionalInteger() salaryMax: number | null;
  @Column('integer', { default: 1 }) places: number;
  @Column('integer', { default: 1 }) urgency: number;
  @Column('text', { default: 'active' }) status: JobRoleStatus;

  /** Read from its latest signed proposal, so the role and the contract cannot disagree. */
  @VirtualColumn('json', { query: agreementOf })
  agreement: { proposalId: number; feeCents: number } | null;
}
