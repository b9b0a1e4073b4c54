import type { EntityManager } from 'typeorm';
import type { StaffActor } from '../access/actor.js';
import { subjectRules } from '../access/subject-permissions.js';
import { isVisibleSql, permissionSql } from '../access/visibility.js';
import type { EventType } from '../events/event.js';
import { Activity } from './activity.entity.js';

const isEvent = (...types: EventType[]) => `row.event IN ('${types.join("', '")}')`;

const neededFor = ({ id }: Pick<StaffActor, 'id'>) =>
  permissionSql([
    [`row.kind = 'invoice'`, 'invoices.manage'],
    // These are filed under the role and the candidate, but say no more than the placement does.
    [`row.kind = 'placement'`, 'placements.manage'],
    [`row.kind = 'portal'`, 'portal.manage'],
    [
      `row.mail_id IS NOT NULL AND row.client_company_id IS NOT NULL
        AND (SELECT template FROM mail_messages WHERE id = row.mail_id) = 'statement'`,
      'invoices.manage',
    ],
    // Any other automatic mail about a client alone carries a link that acts in their name.
    [
      `row.mail_id IS NOT NULL AND row.client_company_id IS NOT NULL AND row.invoice_id IS NULL
        AND row.conversation_id IS NULL`,
      'portal.manage',
    ],
    ...subjectRules('row'),
    // The rest are about no record.
    [isEvent('lead.deleted'), 'leads.manage'],
    [isEvent('client.deleted'), 'clients.manage'],
    [isEvent('proposal.deleted'), 'proposals.manage'],
    [isEvent('role.deleted', 'candidate.deleted'), 'hiring.manage'],
    [isEvent('file.imported', 'archive.started'), 'records.import'],
    [isEvent('invoice.exported_for_xero'), 'invoices.manage'],
    [isEvent('spend.added', 'spend.changed', 'spend.deleted'), 'reports.money'],
    [
      `row.actor_id = ${id} AND ${isEvent('staff.joined', 'staff.sign_in_changed', 'staff.feed_started', 'staff.feed_stopped', 'staff.hours_changed', 'calendar.linked', 'calendar.unlinked', 'list.exported', 'mailbox.connected', 'mailbox.disconnected')}`,
      'console.use',
    ],
  ]);

/** SQL for whether the viewer may read the entry `row`. */
export const isActivityVisible = (viewer: Pick<StaffActor, 'id' | 'level'>): string =>
  isVisibleSql(viewer, neededFor(viewer));

/** The history that a staff member may read. */
export const activityFor = (db: EntityManager, viewer: StaffActor) =>
  db.createQueryBuilder(Activity, 'row').where(isActivityVisible(viewer));
