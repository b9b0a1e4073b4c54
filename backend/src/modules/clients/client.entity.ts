import { Check, Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { OwnedRow } from '../../core/staff/owned.entity.js';
import { TagsColumn } from '../../core/tags/tags.js';
import {
  ExpressionIndex,
  OneOf,
  OptionalText,
  SearchText,
} from '../../platform/database/columns.js';

export const CLIENT_STATUSES = ['active', 'inactive', 'pending'] as const;
export type ClientStatus = (typeof CLIENT_STATUSES)[number];

export const activeRolesOf = (row: string) =>
  `SELECT count(*)::integer FROM job_roles job
   WHERE job.client_company_id = ${row}.id AND job.status = 'active'`;

@Entity('client_companies')
@ExpressionIndex('client_companies_location_idx')
@Index(['createdAt', 'id'])
@Index(['followUpOn'], { where: 'follow_up_on IS NOT NULL' })
@ExpressionIndex('client_companies_by_name_idx')
@ExpressionIndex('client_companies_name_key_idx')
@ExpressionIndex('client_companies_phone_key_idx')
@OneOf('status', CLIENT_STATUSES)
@Check('custom_price_cents > 0')
export class Client extends OwnedRow {
  @Column('text') companyName: string;
  @Column('text') contactName: string;
  @Column('text') @Index() email: string;
  @OptionalText() billingEmail: string | null;
  /** Where it differs from the name that it trades under. Proposals and invoices name it. */
  @OptionalText() legalName: string | null;
  @OptionalText() abn: string | null;
  /** Printed on each invoice that is issued while it is set. */
  @OptionalText() purchaseOrder: string | null;
  @OptionalText() phone: string | null;
  @OptionalText() location: string | null;
  @OptionalText() industry: string | null;
  @Column('text', { default: 'active' }) status: ClientStatus;
  @OptionalText() roleTitle: string | null;
  @Column('integer', { name: 'custom_price_cents', nullable: true }) customPrice: number | null;
  /** The latest note. Every note is in the history. */
  @OptionalText() notes: string | null;
  @TagsColumn('client_companies') tags: string[];

  @Column('integer', { nullable: true, unique: true })
  @ForeignKey('leads', { onDelete: 'SET NULL' })
  convertedFromLeadId: number | null;

  @SearchText('client_companies') searchText: string | null;

  @VirtualColumn('integer', { query: activeRolesOf }) activeRoles: number;
}
