/** SQL for the open work that hangs on a staff member. The row is `row`, and their id is `$1`. */
import { subjectRules } from '../../core/access/subject-permissions.js';
import { isVisibleSql, permissionSql } from '../../core/access/visibility.js';
import type { WorkKind } from '../../shared/hand-over.js';
import { type AccessLevel, can } from '../../shared/permissions.js';
import { isConversationVisible } from '../conversations/conversation-visibility.js';
import { isDraftVisible } from '../conversations/writing/drafts.service.js';

interface Held {
  table: string;
  column: string;
  isTheirs: string;
  /** Whether someone at this level can carry on with it. */
  suits: (viewer: { level: AccessLevel }) => string;
}

const recruits: Held['suits'] = ({ level }) => String(can(level, 'leads.manage', 'hiring.manage'));

export const IS_OPEN_ROLE = `row.status IN ('active', 'paused')`;

export const IS_ROLE_THROUGH_CLIENT = `row.assigned_to IS NULL
  AND row.client_company_id IN (SELECT id FROM client_companies WHERE assigned_to = $1)`;

export const HELD: Record<WorkKind, Held> = {
  // A bookkeeper may open a client, but not the roles and proposals that go with it.
  clients: {
    table: 'client_companies',
    column: 'assigned_to',
    isTheirs: `row.assigned_to = $1 AND row.status <> 'inactive'`,
    suits: recruits,
  },
  leads: {
    table: 'leads',
    column: 'assigned_to',
    isTheirs: `row.assigned_to = $1 AND (row.status NOT IN ('client', 'closed', 'dnq')
      OR row.awaiting_reply_since IS NOT NULL OR row.follow_up_on IS NOT NULL)`,
    suits: recruits,
  },
  roles: {
    table: 'job_roles',
    column: 'assigned_to',
    isTheirs: `${IS_OPEN_ROLE} AND (row.assigned_to = $1 OR ${IS_ROLE_THROUGH_CLIENT})`,
    suits: recruits,
  },
  followUps: {
    table: 'follow_ups',
    column: 'owner_id',
    isTheirs: 'row.owner_id = $1 AND row.done_at IS NULL',
    suits: (viewer) => isVisibleSql(viewer, permissionSql(subjectRules('row'))),
  },
  conversations: {
    table: 'conversations',
    column: 'assigned_to',
    isTheirs: 'row.assigned_to = $1',
    suits: (viewer) => isConversationVisible(viewer, 'row'),
  },
  sequences: {
    table: 'enrolments',
    column: 'started_by',
    isTheirs: 'row.started_by = $1 AND row.ended_at IS NULL',
    suits: recruits,
  },
  drafts: {
    table: 'drafts',
    column: 'writer_id',
    isTheirs: 'row.writer_id = $1 AND row.send_at IS NOT NULL',
    suits: isDraftVisible,
  },
};

/** What they could not carry on with at a level, or all of it with none. */
export function isStranded(kind: WorkKind, level: AccessLevel | undefined): string {
  const { isTheirs, suits } = HELD[kind];
  return level ? `${isTheirs} AND NOT (${suits({ level })})` : isTheirs;
}
