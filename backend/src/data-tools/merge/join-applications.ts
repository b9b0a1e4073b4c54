import type { EntityManager } from 'typeorm';
import { UNSENT } from '../../core/mail/mail-message.entity.js';
import { answerStatusOf } from '../../modules/applications/answer-status.js';
import { rankOf } from '../../modules/applications/pipeline/furthest-stage.js';
import { stageFor } from '../../modules/applications/pipeline/stage-rules.js';
import type { AnswerStatus } from '../../shared/answers.js';
import { OPEN_STAGES, type Stage } from '../../shared/pipeline.js';
import type { MatchStatus } from '../../shared/shortlists.js';

/** A duplicate is often turned down for being one, so anyone still in the running stays in it. */
const LEAST_ADVANCED_FIRST: Stage[] = ['rejected', 'withdrawn', ...OPEN_STAGES, 'hired'];

const NEAREST_TO_KNOWING_FIRST: AnswerStatus[] = ['sent', 'told', 'in_outbox', 'scheduled'];

interface Overlap {
  /** The one that stays current comes first. */
  ids: [number, number];
  stages: Stage[];
  status: MatchStatus | null;
  isShared: boolean;
}

const OVERLAPS = `
  SELECT array_agg(row.id ORDER BY row.applied_at DESC NULLS LAST, row.id DESC) AS ids,
    array_agg(row.stage ORDER BY array_position($2, row.stage) DESC) AS stages,
    min(entry.status) AS status, bool_or(entry.shared_at IS NOT NULL) AS "isShared"
  FROM applications row
  LEFT JOIN matches entry ON entry.job_role_id = row.job_role_id AND entry.candidate_id = ANY($1)
  WHERE row.candidate_id = ANY($1) AND row.is_current
  GROUP BY row.job_role_id HAVING count(*) = 2`;

/** The standing comes from whichever was at the stage, and one that has been told leads. No other's turn-down goes. */
const JOIN = `
  WITH standing AS (
    SELECT * FROM applications row WHERE id = ANY($1)
    ORDER BY stage = $2 DESC, array_position($3, ${answerStatusOf('row')}), answer_due_at LIMIT 1),
  needless AS (
    UPDATE mail_messages SET status = 'withdrawn', next_attempt_at = NULL
    WHERE status = ANY($4) AND id IN (SELECT answer_mail_id FROM applications
      WHERE id = ANY($1) AND ($2 <> 'rejected' OR id <> (SELECT id FROM standing))))
  UPDATE applications kept SET stage_changed_at = standing.stage_changed_at,
    qualified = standing.qualified, rejection_reason = standing.rejection_reason,
    answer_due_at = CASE WHEN $2 = 'rejected' THEN standing.answer_due_at END,
    answered_at = standing.answered_at,
    answer_mail_id = standing.answer_mail_id, answer_obstacle = standing.answer_obstacle,
    turned_down_from = standing.turned_down_from,
    furthest_stage = CASE WHEN ${rankOf('other.furthest_stage')} > ${rankOf('kept.furthest_stage')}
      THEN other.furthest_stage ELSE kept.furthest_stage END,
    notes = coalesce(kept.notes, other.notes),
    call_attempts = kept.call_attempts + other.call_attempts,
    last_attempt_at = greatest(kept.last_attempt_at, other.last_attempt_at)
  FROM standing, applications other WHERE kept.id = $1[1] AND other.id = $1[2]`;

/** Two places in one pipeline become one, at the further stage. Their shortlist entries are already one. */
export async function joinApplications(tx: EntityManager, from: number, to: number): Promise<void> {
  const overlaps = await tx.query<Overlap[]>(OVERLAPS, [[from, to], LEAST_ADVANCED_FIRST]);
  for (const { ids, stages, status, isShared } of overlaps) {
    const [furthest = 'new'] = stages;
    const stage = status ? stageFor({ status, isShared }, furthest) : furthest;
    await tx.query(JOIN, [ids, stage, NEAREST_TO_KNOWING_FIRST, UNSENT]);
    await tx.query(
      'UPDATE applications SET is_current = false, answer_due_at = NULL WHERE id = $1',
      [ids[1]],
    );
    await tx.query(
      `UPDATE applications SET stage = $3 WHERE candidate_id = ANY($1)
         AND job_role_id = (SELECT job_role_id FROM applications WHERE id = $2)`,
      [[from, to], ids[0], stage],
    );
  }
}
