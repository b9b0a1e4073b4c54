/** Moves all that refers to one record over to another. */
import type { EntityManager } from 'typeorm';
import type { RecordKind } from '../../core/records/record-definition.js';
import type { MatchStatus } from '../../shared/shortlists.js';
import { joinApplications } from './join-applications.js';

const LEAST_ADVANCED_FIRST: MatchStatus[] = [
  'matched',
  'book_interview',
  'interview_scheduled',
  'reject',
  'hired',
];

/** The client keeps the resume that they were given. */
const TAKES_OTHERS_RESUME = `CASE WHEN (kept.shared_at IS NULL) = (other.shared_at IS NULL)
  THEN kept.resume_id IS NULL AND kept.resume_url IS NULL ELSE kept.shared_at IS NULL END`;

const LOCK_ORDER = ['client_companies', 'leads', 'job_roles', 'candidates', 'proposals'];

export async function handOver(
  tx: EntityManager,
  { noun, table }: RecordKind,
  from: number,
  to: number,
) {
  if (noun === 'candidate') {
    await joinMatches(tx, from, to);
    await joinApplications(tx, from, to);
  }
  if (noun === 'client') await joinPortalContacts(tx, from, to);
  await carryDistinctPairs(tx, noun, from, to);
  await repoint(tx, table, from, to);
}

/** Two places on one shortlist become one, with the further status and the notes and interviews of both. */
async function joinMatches(tx: EntityManager, from: number, to: number) {
  // If the client can see one of the two, what was written for the other must not reach them.
  await tx.query(
    `DELETE FROM presentations WHERE match_id IN (
       SELECT unseen.id FROM matches unseen JOIN matches seen USING (job_role_id)
       WHERE unseen.candidate_id IN ($1, $2) AND seen.candidate_id IN ($1, $2)
         AND unseen.shared_at IS NULL AND seen.shared_at IS NOT NULL)`,
    [from, to],
  );
  const [pairs] = await tx.query<[{ kept: number; other: number }[]]>(
    `UPDATE matches kept SET
       status = CASE WHEN array_position($3, other.status) > array_position($3, kept.status)
         THEN other.status ELSE kept.status END,
       score_override = coalesce(kept.score_override, other.score_override),
       resume_id = CASE WHEN ${TAKES_OTHERS_RESUME} THEN other.resume_id ELSE kept.resume_id END,
       resume_url = CASE WHEN ${TAKES_OTHERS_RESUME} THEN other.resume_url ELSE kept.resume_url END,
       shared_at = least(kept.shared_at, other.shared_at),
       shows_record = kept.shows_record OR other.shows_record,
       viewed_at = least(kept.viewed_at, other.viewed_at),
       invited_at = least(kept.invited_at, other.invited_at),
       awaits_reply_since = least(kept.awaits_reply_since, other.awaits_reply_since),
       rejection_reason = coalesce(kept.rejection_reason, other.rejection_reason)
     FROM matches other
     WHERE other.candidate_id = $1 AND kept.candidate_id = $2 AND other.job_role_id = kept.job_role_id
     RETURNING kept.id AS kept, other.id AS other`,
    [from, to, LEAST_ADVANCED_FIRST],
  );
  for (const { kept, other } of pairs) {
    await repoint(tx, 'matches', other, kept);
    await tx.query('DELETE FROM matches WHERE id = $1', [other]);
  }
}

/** Someone withdrawn from either client stays withdrawn. */
async function joinPortalContacts(tx: EntityManager, from: number, to: number) {
  await tx.query(
    `WITH other AS (
       DELETE FROM portal_contacts WHERE client_company_id = $1
         AND email IN (SELECT email FROM portal_contacts WHERE client_company_id = $2) RETURNING *)
     UPDATE portal_contacts kept SET
       is_withdrawn = kept.is_withdrawn OR other.is_withdrawn,
       full_name = coalesce(kept.full_name, other.full_name),
       signed_in_at = greatest(kept.signed_in_at, other.signed_in_at)
     FROM other WHERE kept.client_company_id = $2 AND kept.email = other.email`,
    [from, to],
  );
}

/** Whoever was not the same as one of the two is not the same as both. */
async function carryDistinctPairs(tx: EntityManager, noun: string, from: number, to: number) {
  await tx.query(
    `WITH gone AS (
       DELETE FROM distinct_pairs WHERE kind = $1 AND $2 IN (first_id, second_id)
       RETURNING CASE WHEN first_id = $2 THEN second_id ELSE first_id END AS third)
     INSERT INTO distinct_pairs (kind, first_id, second_id)
     SELECT $1, least(third, $3), greatest(third, $3) FROM gone WHERE third <> $3 ON CONFLICT DO NOTHING`,
    [noun, from, to],
  );
}

/** Goes by the database's foreign keys, so that no table can be forgotten. */
async function repoint(tx: EntityManager, table: string, from: number, to: number) {
  const references = await tx.query<{ source: string; column: string; isUnique: boolean }[]>(
    `SELECT conrelid::regclass::text AS source, quote_ident(attname) AS column,
              EXISTS (SELECT FROM pg_constraint rule WHERE rule.conrelid = key.conrelid
                      AND rule.contype = 'u' AND rule.conkey = key.conkey) AS "isUnique"
       FROM pg_constraint key JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
       WHERE contype = 'f' AND confrelid = $1::regclass
       ORDER BY array_position($2::text[], conrelid::regclass::text), source`,
    [table, LOCK_ORDER],
  );
  for (const { source, column, isUnique } of references) {
    const isFree = isUnique ? `AND NOT EXISTS (SELECT FROM ${source} WHERE ${column} = $2)` : '';
    await tx.query(`UPDATE ${source} SET ${column} = $2 WHERE ${column} = $1 ${isFree}`, [
      from,
      to,
    ]);
  }
}
