import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import {
  InstantColumn,
  OneOf,
  OptionalInteger,
  OptionalText,
  Row,
} from '../../platform/database/columns.js';

export const OUTCOMES = [
  'pending',
  'created',
  'joined',
  'already_here',
  'to_confirm',
  'skipped',
  'ignored',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** SQL for a file's outcome, once staff have dealt with one that waited for them. */
export const outcomeNowOf = (row: string) => `
  CASE WHEN ${row}.outcome <> 'to_confirm' THEN ${row}.outcome
    WHEN ${row}.resume_id IS NULL THEN 'skipped'
    WHEN (SELECT candidate_id FROM resumes WHERE id = ${row}.resume_id) IS NULL THEN 'to_confirm'
    ELSE 'joined' END`;

/** A zip of resumes. The zip itself is not kept. */
@Entity('resume_archives')
export class ResumeArchive extends Row {
  @Column('text') name: string;
  /** Null until staff say to import it. */
  @InstantColumn({ nullable: true }) startedAt: Date | null;
  @OptionalInteger() @ForeignKey('staff', { onDelete: 'SET NULL' }) startedBy: number | null;

  @VirtualColumn('json', {
    query: (row) => `
      SELECT coalesce(json_object_agg(outcome, files), '{}') FROM (
        SELECT ${outcomeNowOf('file')} AS outcome, count(*) AS files FROM archive_files file
        WHERE file.archive_id = ${row}.id GROUP BY 1) counted`,
  })
  counts: Partial<Record<Outcome, number>>;

  /** The likeliest to be the list of candidates comes first. */
  @VirtualColumn('json', {
    query: (row) => `
      SELECT coalesce(json_agg(json_build_object('id', file.id, 'path', file.path)
        ORDER BY file.path ~* '(candidate|applicant|people|talent)[^/]*$' DESC, length(file.bytes) DESC, file.id), '[]')
      FROM archive_files file WHERE file.archive_id = ${row}.id AND file.outcome = 'ignored' AND file.bytes IS NOT NULL`,
  })
  spreadsheets: { id: number; path: string }[];
}

/** One file of a zip: first its place in the queue, and then its line in the report. */
@Entity('archive_files')
@OneOf('outcome', OUTCOMES)
export class ArchiveFile extends Row {
  @Column('integer')
  @ForeignKey('resume_archives', { onDelete: 'CASCADE' })
  @Index()
  archiveId: number;
  @Column('text') path: string;
  /** Only until it is a resume. A spreadsheet's stay until the import starts. */
  @Column('bytea', { nullable: true, select: false }) bytes: Buffer | null;
  @Column('text') outcome: Outcome;
  @OptionalText() reason: string | null;

  /** Whom the spreadsheet gives it to, and in the end whose it became. */
  @OptionalInteger() @ForeignKey('candidates', { onDelete: 'CASCADE' }) @Index() candidateId:
    number | null;
  @OptionalInteger() sheetRow: number | null;
  /** Whether a cell names the file. Otherwise the file's name only suggests the row. */
  @Column('boolean', { default: false }) isListed: boolean;
  @OptionalInteger() @ForeignKey('resumes', { onDelete: 'SET NULL' }) @Index() resumeId:
    number | null;

  @VirtualColumn('text', { query: (row) => `SELECT ${outcomeNowOf(row)}` }) outcomeNow: Outcome;

  @VirtualColumn('json', {
    query: (row) => `
      SELECT json_build_object('id', id, 'fullName', full_name) FROM candidates
      WHERE id = coalesce((SELECT candidate_id FROM resumes WHERE id = ${row}.resume_id), ${row}.candidate_id)`,
  })
  candidate: { id: number; fullName: string } | null;
}
