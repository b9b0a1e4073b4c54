import * as column from '../../core/records/export-columns.js';
import { partOf, HELD } from '../../core/records/personal-data.js';
import type { ExportedRecord } from '../../core/records/record-definition.js';
import { STAGES, stageLabel } from '../../shared/pipeline.js';
import { ROLE_COLUMNS } from '../jobs/job-role.record.js';
import { withPair } from '../jobs/pairing.js';
import { isAnswered } from './answer-status.js';
import { REVIEW } from './application-list.js';
import { toApplicationDto } from './application.dto.js';
import { Application } from './application.entity.js';

const STAGE_LABEL = `CASE row.stage ${STAGES.map((stage) => `WHEN '${stage}' THEN '${stageLabel(stage)}'`).join(' ')} END`;

const ANSWERS = `(SELECT string_agg(concat_ws(' ', one ->> 'question', one ->> 'answer'), E'\\n')
  FROM jsonb_array_elements(row.answers) one)`;

export const APPLICATION_RECORD: ExportedRecord = {
  table: 'applications',
  noun: 'application',
  export: {
    name: 'applications',
    columns: [
      column.ID,
      column.time('Submitted', 'row.created_at'),
      ...ROLE_COLUMNS,
      column.text('Full name', 'row.full_name'),
      column.text('Email', 'coalesce(row.email, candidate.email)'),
      column.phone('Phone', 'coalesce(row.phone, candidate.phone)'),
      column.text('Location', 'coalesce(row.location, candidate.location)'),
      column.number('Years of experience', 'row.years_experience'),
      column.text('Experience', 'row.experience'),
      column.text('Resume', '(SELECT name FROM resumes WHERE id = row.resume_id)'),
      column.words('Review', REVIEW),
      column.text('Notes', 'row.notes'),
      column.text('Stage', STAGE_LABEL),
      column.text('Source', 'row.source'),
      column.text('Reason for not proceeding', 'row.rejection_reason'),
      column.time('Answered', `CASE WHEN ${isAnswered('row')} THEN row.answered_at END`),
      column.text('Answers', ANSWERS),
      column.flag('Misses a must-have', 'row.misses_must_have'),
    ],
  },
  personalData: {
    columns: {
      full_name: 'name',
      email: 'address',
      phone: 'phone',
      location: 'text',
      experience: 'text',
      notes: 'text',
      resume_refusal: 'generated',
      source: 'text',
      answers: 'text',
      rejection_reason: 'text',
      stage: 'generated',
      furthest_stage: 'generated',
      turned_down_from: 'generated',
      answer_obstacle: 'generated',
      link_token: 'generated',
    },

    partOf: partOf({ candidate: 'row.candidate_id' }),
    own: {
      where: 'row.candidate_id = ANY(:candidateIds)',
      summary: 'applications',
      download: async ({ tx, ids }) => ({
        applications: (await withPair(tx, Application).where(HELD, { ids }).getMany()).map(
          // Whoever shares their address is another person.
          (application) => ({ ...toApplicationDto(application), addressHolder: null }),
        ),
      }),
    },
  },
};
