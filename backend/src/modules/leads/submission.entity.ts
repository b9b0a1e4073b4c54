import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { Row } from '../../platform/database/columns.js';
import type { Campaign } from '../../shared/enquiry-options.js';
import { writerNameIn } from './writers.js';

/** One form exactly as it was sent. A lead has one for each time that the person wrote in. */
@Entity('submissions')
export class Submission extends Row {
  @Column('integer') @ForeignKey('leads', { onDelete: 'CASCADE' }) @Index() leadId: number;
  @Column('text') kind: 'contact' | 'guide';
  @Column('text') form: string;
  @Column('jsonb') answers: { email: string; phone?: string; companyName?: string };
  @Column('jsonb', { nullable: true }) campaign: Campaign | null;

  @VirtualColumn('text', { query: (row) => `SELECT ${writerNameIn(`${row}.answers`)}` })
  fullName: string;
}
