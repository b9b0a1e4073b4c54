import { filedUnder } from '../../core/search/sources.js';
import { roleOwnerIn } from '../../core/staff/owners.js';
import {
  alphabetical,
  atOrAfter,
  atOrBefore,
  byChoice,
  byFlag,
  byInteger,
  byText,
  type ListSpec,
} from '../../platform/listing/list-spec.js';
import { STAGES } from '../../shared/pipeline.js';
import { FUNNEL_STAGES, hasReachedStage } from './pipeline/furthest-stage.js';

export const REVIEW = `CASE row.qualified WHEN true THEN 'qualified' WHEN false THEN 'not_qualified' ELSE 'to_review' END`;

/** `applications_by_stage_idx` has the same list. */
export const STAGE_ORDER = `array_position('{${STAGES.join(',')}}', row.stage)`;

export const STANDING_FILTERS: ListSpec['filters'] = {
  stage: byChoice('row.stage', STAGES),
  source: byText('row.source'),
  missesMustHave: byFlag('row.misses_must_have'),
  hasApplied: {
    ...byFlag('row.applied_at IS NOT NULL'),
    // The console asks for both, and the total can then be counted without reading the rows.
    condition: (values) =>
      `CAST(${values} AS boolean[]) @> '{true,false}' OR (row.applied_at IS NOT NULL) = ANY(${values})`,
  },
};

export const APPLICATION_LIST: ListSpec = {
  name: 'applications',
  sort: [alphabetical('fullName'), ['stage', STAGE_ORDER], 'stageChangedAt', 'source'],
  filters: {
    candidateId: byInteger('row.candidate_id'),
    jobRoleId: byInteger('row.job_role_id'),
    qualified: byFlag('row.qualified'),
    review: byChoice(REVIEW, ['to_review', 'qualified', 'not_qualified']),
    isCurrent: byFlag('row.is_current'),
    assignedTo: byInteger(roleOwnerIn('role', 'client')),
    createdSince: atOrAfter('row.created_at'),
    createdUntil: atOrBefore('row.created_at'),
    reached: { ...byChoice('row.stage', FUNNEL_STAGES), condition: hasReachedStage },
    ...STANDING_FILTERS,
  },
  // A program that knows nothing of the pipeline expects only people who applied.
  usual: {
    filter: { hasApplied: true },
    unless: ['hasApplied', 'id', 'stage', 'source', 'reached'],
  },
  search: {
    text: ['row.full_name', 'row.email', 'row.location', 'role.title', 'client.company_name'],
    phones: ['row.phone'],
    attached: filedUnder('candidate_id', 'candidateId'),
    quoted: ['fullName', 'email', 'phone', 'location'].map((property) => ({
      property,
      isLong: false,
    })),
  },
};
