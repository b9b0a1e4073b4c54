import { Column, Entity, Index } from 'typeorm';
import type { DocumentKind } from '../../../../shared/checks.js';
import { CandidateRow } from '../candidate-row.js';

/** A file that only staff may open. Unlike a resume, it is never read, searched or shared. */
@Entity('candidate_documents')
@Index(['kind', 'createdAt'])
export class CandidateDocument extends CandidateRow {
  @Column('text') kind: DocumentKind;
  @Column('text') name: string;
  @Column('text') mediaType: string;
  @Column('integer') size: number;
  @Column('text') sha256: string;
  @Column('bytea', { select: false }) bytes: Buffer;
}
