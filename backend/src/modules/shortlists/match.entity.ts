import { Check, Column, Entity, ForeignKey, Index, Unique, VirtualColumn } from 'typeorm';
import {
  InstantColumn,
  OneOf,
  OptionalInteger,
  OptionalText,
  Row,
} from '../../platform/database/columns.js';
import { MATCH_STATUSES, type MatchStatus } from '../../shared/shortlists.js';
import type { ResumeChoice } from '../candidates/candidate.entity.js';
import { Pairing } from '../jobs/pairing.js';
import { placedElsewhere, type PlacedElsewhereDto } from './placed-elsewhere.js';

const notesOf = (row: string) => `
  SELECT coalesce(json_agg(json_build_object(
    'id', note.id, 'content', note.content, 'author', note.author, 'timestamp', note.created_at)
    ORDER BY note.id), '[]')
  FROM match_notes note WHERE note.match_id = ${row}.id`;

const hasStartDate = (row: string) => `EXISTS (
  SELECT FROM placements WHERE job_role_id = ${row}.job_role_id AND candidate_id = ${row}.candidate_id AND withdrawn_at IS NULL)`;

export const awaitsStartDate = (row: string) =>
  `${row}.status = 'hired' AND NOT ${hasStartDate(row)}`;

/** A candidate on a role's shortlist. */
@Entity('matches')
@Unique(['jobRoleId', 'candidateId'])
@Index(['createdAt', 'id'])
@Index('matches_hired_idx', ['jobRoleId', 'candidateId', 'createdAt', 'id'], {
  where: `status = 'hired'`,
})
@OneOf('status', MATCH_STATUSES)
@Check('score_override BETWEEN 0 AND 100')
export class Match extends Pairing {
  @Column('text', { default: 'matched' }) status: MatchStatus;
  /** The computed score is not stored, so that it follows the candidate and the role. */
  @OptionalInteger() scoreOverride: number | null;
  /** The client knows nothing of it until this is set. */
  @InstantColumn({ nullable: true }) sharedAt: Date | null;
  @InstantColumn({ nullable: true }) viewedAt: Date | null;

  /** The resume that this client gets: a stored file, or else a link. Read it with `resumeOf`. */
  @OptionalInteger()
  @ForeignKey('resumes', { onDelete: 'SET NULL' })
  @Index()
  resumeId: number | null;
  @OptionalText() resumeUrl: string | null;

  @VirtualColumn('boolean', { query: (row) => `SELECT ${awaitsStartDate(row)}` })
  awaitsStartDate: boolean;

  @VirtualColumn('boolean', { query: (row) => `SELECT ${hasStartDate(row)}` })
  hasStartDate: boolean;

  @VirtualColumn('json', { query: placedElsewhere })
  placedElsewhere: PlacedElsewhereDto | null;

  @VirtualColumn('json', { query: notesOf })
  notes: { id: number; content: string; author: string; timestamp: string }[];
}

/** An entry with no resume of its own follows the candidate's main one, but only until it is shared. */
export function resumeOf(match: Match): ResumeChoice {
  const isFixed = Boolean(match.resumeId ?? match.resumeUrl ?? match.sharedAt);
  const { resumeId, resumeUrl } = isFixed ? match : match.candidate;
  return { resumeId, resumeUrl };
}

/** The changes that let the client see an entry. */
export const asShared = (match: Match, now: Date) => ({
  ...resumeOf(match),
  sharedAt: match.sharedAt ?? now,
});

/** Written by a client. Staff's notes are in the history, which no client can read. */
@Entity('match_notes')
export class MatchNote extends Row {
  @Column('integer') @ForeignKey('matches', { onDelete: 'CASCADE' }) @Index() matchId: number;
  @Column('text') content: string;
  @Column('text') author: string;
  @Column('text') authorEmail: string;
}
