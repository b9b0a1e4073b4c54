import type { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { subjectRules } from '../../core/access/subject-permissions.js';
import { isVisibleSql, permissionSql } from '../../core/access/visibility.js';
import { ifReader } from '../../core/staff/owners.js';
import { byFlag, byInteger, type ListSpec, onOrBefore } from '../../platform/listing/list-spec.js';
import { dueOrderOf, FollowUp, labelOf, responsibleFor } from './follow-up.entity.js';

const isVisible = (viewer: Pick<StaffActor, 'level'>) =>
  isVisibleSql(viewer, permissionSql(subjectRules('row')));

export const FOLLOW_UP_LIST: ListSpec = {
  name: 'follow-ups',
  sort: [['dueOn', dueOrderOf('row')], 'doneAt'],
  filters: {
    isDone: byFlag('row.done_at IS NOT NULL'),
    dueBy: onOrBefore('row.due_on'),
    ownerId: byInteger('row.owner_id'),
    responsibleId: byInteger(responsibleFor('row')),
    assignedTo: byInteger(ifReader(responsibleFor('row'), isVisible)),
    leadId: byInteger('row.lead_id'),
    clientCompanyId: byInteger('row.client_company_id'),
    candidateId: byInteger('row.candidate_id'),
    jobRoleId: byInteger('row.job_role_id'),
    proposalId: byInteger('row.proposal_id'),
    invoiceId: byInteger('row.invoice_id'),
  },
  search: { text: ['row.description', labelOf('row')] },
};

/** The follow-ups on records that a staff member may open. */
export const followUpsFor = (db: EntityManager, viewer: StaffActor) =>
  db.createQueryBuilder(FollowUp, 'row').where(isVisible(viewer));
