import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import {
  ExpressionIndex,
  InstantColumn,
  OneOf,
  OptionalInteger,
  OptionalText,
  Row,
} from '../../../platform/database/columns.js';
import type { Suggestions } from './suggestions.js';

export const RESUME_STATUSES = ['waiting', 'read', 'no_text', 'broken'] as const;
export type ResumeStatus = (typeof RESUME_STATUSES)[number];

/** The file as it was sent, and what was read from it. The table is also the queue for reading. */
@Entity('resumes')
@Index(['createdAt', 'id'])
@Index(['nextAttemptAt'], { where: `status = 'waiting'` })
@ExpressionIndex('resumes_words_idx')
@ExpressionIndex('resumes_claims_idx')
@ExpressionIndex('resumes_main_idx')
@OneOf('status', RESUME_STATUSES)
export class Resume extends Row {
  /** Null until staff say whose it is. */
  @OptionalInteger()
  @ForeignKey('candidates', { onDelete: 'CASCADE' })
  @Index()
  candidateId: number | null;

  /** The role whose pipeline its person is to join, until it is confirmed. */
  @OptionalInteger()
  @ForeignKey('job_roles', { onDelete: 'SET NULL' })
  @Index()
  jobRoleId: number | null;

  /** Of a candidate's resumes, the one chosen last is their main one. */
  @InstantColumn({ nullable: true }) chosenAt: Date | null;

  /** It came with an application, and goes with it, unless staff have since taken it up. */
  @Column('boolean', { default: false }) isFromApplicant: boolean;

  @Column('text') name: string;
  @Column('text') mediaType: string;
  @Column('integer') size: number;
  @Column('text') @Index() sha256: string;
  @Column('bytea', { select: false }) bytes: Buffer;

  @Column('text', { default: 'waiting' }) status: ResumeStatus;
  @Column('integer', { default: 0 }) attempts: number;
  /** When it is due to be read, or when one that a dead process was reading is taken up. */
  @InstantColumn() nextAttemptAt: Date;
  /** Of the reader that last read it. One from an older reader is read again. */
  @Column('integer', { default: 1 }) @Index() readerVersion: number;
  @OptionalText() problem: string | null;
  /** In reading order, with a line break between lines. */
  @Column('text', { nullable: true, select: false }) text: string | null;
  @Column('tsvector', { nullable: true, select: false }) words: string | null;
  /** What an earlier release stored lacks some fields, until the file is read again. */
  /** Its words without referees, or what they say that they lack. Null if it is yet to be read again. */
  @Column('tsvector', { nullable: true, select: false }) claims: string | null;
  @Column('jsonb', { nullable: true }) suggestions: Partial<Suggestions> | null;

  /** A trigger copies these two from the suggestions, so that an index can serve a whole pool's. */
  @Column('text', { nullable: true, select: false }) suggestedLocation: string | null;
  @Column('integer', { nullable: true, select: false }) suggestedYears: number | null;

  @VirtualColumn('json', {
    query: (row) => `
      SELECT json_build_object('id', known.id, 'fullName', known.full_name) FROM candidates known
      WHERE ${row}.candidate_id IS NULL AND known.email = ${row}.suggestions->>'email'`,
  })
  knownAs: { id: number; fullName: string } | null;

  @VirtualColumn('json', {
    query: (row) => `
      SELECT json_build_object('id', role.id, 'title', role.title) FROM job_roles role
      WHERE ${row}.candidate_id IS NULL AND role.id = ${row}.job_role_id`,
  })
  waitsFor: { id: number; title: string } | null;

  @VirtualColumn('json', {
    query: (row) => `
      SELECT coalesce(json_agg(DISTINCT client.company_name), '[]') FROM matches entry
      JOIN job_roles role ON role.id = entry.job_role_id AND role.status <> 'closed'
      JOIN client_companies client ON client.id = role.client_company_id
      WHERE entry.resume_id = ${row}.id AND entry.shared_at IS NOT NULL`,
  })
  sharedWith: string[];
}
