import type { StaffActor } from '../access/actor.js';
import { alertPermissionSql } from '../access/alert-permissions.js';
import { subjectRules } from '../access/subject-permissions.js';
import { isVisibleSql, permissionSql } from '../access/visibility.js';

/** An alert's mail holds the alert's facts. Once the alert is deleted, only an admin sees it. */
const neededFor = (mail: string) => `CASE WHEN ${mail}.template = 'alert'
  THEN (SELECT ${alertPermissionSql('alert')} FROM alerts alert WHERE alert.id = ${mail}.alert_id)
  ELSE ${permissionSql([
    [`${mail}.template = 'portal-link'`, 'portal.manage'],
    // A cancellation outlives the record that it was about.
    [`${mail}.template = 'call'`, 'leads.manage'],
    [`${mail}.template = 'interview'`, 'hiring.manage'],
    ...subjectRules(mail),
  ])} END`;

/** SQL for whether a staff member may see the message `mail`. */
export const isMailVisible = (mail: string, viewer: StaffActor): string =>
  isVisibleSql(viewer, neededFor(mail));
