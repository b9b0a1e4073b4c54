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
import type { OfferDto } from './offer.dto.js';
import { placedElsewhere, type PlacedElsewhereDto } from './placed-elsewhere.js';

const notesOf = (row: string) => `
  SELECT coalesce(json_agg(json_build_object(
    'id', note.id, 'content', note.content, 'author', note.author, 'timestamp', note.created_at,
    'isFromAgency', note.staff_id IS NOT NULL)
    ORDER BY note.id), '[]')
  FROM match_notes note WHERE note.match_id = ${row}.id`;

const isOut = (row: string) => `SELECT EXISTS (
  SELECT FROM applications WHERE job_role_id = ${row}.job_role_id AND candidate_id = ${row}.candidate_id AND is_current
    AND (stage = 'withdrawn' OR stage = 'new' AND ${row}.status = 'reject' OR stage = 'rejected' AND coalesce(answer_due_at, answered_at) IS NOT NULL))`;

const offerOf = (row: string) => `
  SELECT json_build_object('id', id, 'salary', salary, 'startDate', start_date, 'terms', terms, 'status', status)
  FROM offers WHERE match_id = ${row}.id ORDER BY status = 'open' DESC, id DESC LIMIT 1`;

const presentationOf = (row: string) => `
  SELECT CASE WHEN consent IS NULL THEN 'awaits_consent' ELSE 'ready' END
  FROM presentations WHERE match_id = ${row}.id`;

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
@Index(['awaitsReplySince'], { where: 'awaits_reply_since IS NOT NULL' })
@OneOf('status', MATCH_STATUSES)
@Check('score_override BETWEEN 0 AND 100')
export class Match extends Pairing {
  @Column('text', { default: 'matched' }) status: MatchStatus;
  /** The computed score is not stored, so that it follows the candidate and the role. */
  @OptionalInteger() scoreOverride: number | null;
  /** The client knows nothing of it until this is set. */
  @InstantColumn({ nullable: true }) sharedAt: Date | null;
  /** It was shared before there were presentations, so its client still reads the candidate's record. */
  @Column('boolean', { default: false }) showsRecord: boolean;
  @InstantColumn({ nullable: true }) viewedAt: Date | null;
  /** While it is set, the candidate may book from the client's open times. */
  @InstantColumn({ nullable: true }) invitedAt: Date | null;
  /** None of those times suited them. */
  @InstantColumn({ nullable: true }) askedForTimesAt: Date | null;
  /** The client's earliest note that staff have yet to answer. */
  @InstantColumn({ nullable: true }) awaitsReplySince: Date | null;
  /** The client's own words. */
  @OptionalText() rejectionReason: string | null;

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
  notes: {
    id: number;
    content: string;
    author: string;
    timestamp: string;
    isFromAgency: boolean;
  }[];

  /** They have withdrawn, or their turn-down has gone or is about to. Applying again does not undo that. */
  @VirtualColumn('boolean', { query: isOut }) isOut: boolean;

  /** The latest, unless a merge has left an earlier one open. */
  @VirtualColumn('json', { query: offerOf }) offer: OfferDto | null;

  @VirtualColumn('text', { query: presentationOf })
  presentation: 'awaits_consent' | 'ready' | null;

  @VirtualColumn('boolean', {
    query: (row) => `SELECT coalesce((SELECT includes_resume FROM presentations
      WHERE match_id = ${row}.id AND consent IS NOT NULL), ${row}.shows_record)`,
  })
  includesResume: boolean;
}

export const NOT_INVITED = { invitedAt: null, askedForTimesAt: null };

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

/** The client reads all of these. Staff's own notes are in the history, which no client can read. */
@Entity('match_notes')
export class MatchNote extends Row {
  @Column('integer') @ForeignKey('matches', { onDelete: 'CASCADE' }) @Index() matchId: number;
  @Column('text') content: string;
  @Column('text') author: string;
  /** Blank for staff's. */
  @Column('text') authorEmail: string;
  @OptionalInteger() @ForeignKey('staff') staffId: number | null;
}
