import type { EntityManager } from 'typeorm';
import { withParents } from '../../platform/listing/joins.js';
import { byChoice, byInteger, type ListSpec } from '../../platform/listing/list-spec.js';
import { END_REASONS } from './endings.js';
import { ENROLMENT_STATUSES } from './enrolment.dto.js';
import { Enrolment, personNameOf } from './enrolment.entity.js';

const STATUS = `CASE WHEN row.end_reason = 'finished' THEN 'finished' WHEN row.ended_at IS NOT NULL THEN 'stopped'
  WHEN NOT sequence.is_active THEN 'paused' WHEN row.hold_reason IS NOT NULL THEN 'held' ELSE 'running' END`;

export const ENROLMENT_LIST: ListSpec = {
  name: 'enrolments',
  sort: [
    // Those that are held, then those with a step to come, soonest first, then the rest, latest first.
    [
      'next',
      `CASE WHEN row.hold_reason IS NOT NULL THEN 0
        ELSE coalesce(date_part('epoch', row.next_step_at), 1e11 - date_part('epoch', row.ended_at)) END`,
    ],
  ],
  filters: {
    sequenceId: byInteger('row.sequence_id'),
    leadId: byInteger('row.lead_id'),
    candidateId: byInteger('row.candidate_id'),
    status: byChoice(STATUS, ENROLMENT_STATUSES),
    endReason: byChoice('row.end_reason', END_REASONS),
  },
  search: { text: [personNameOf('row')] },
};

export const withSequence = (tx: EntityManager) =>
  withParents(tx.createQueryBuilder(Enrolment, 'row'), { sequence: 'row.sequence' });
