import {
  ACCESS_LEVELS,
  type AccessLevel,
  PERMISSIONS,
  permissionsOf,
} from '../../shared/permissions.js';
import { isKey, type StaffActor } from '../access/actor.js';
import { alertPermissionSql, redirectsMoney } from '../access/alert-permissions.js';
import { subjectRules } from '../access/subject-permissions.js';
import { isVisibleSql, permissionSql } from '../access/visibility.js';
import { ALERT_TEMPLATES } from './mail-message.entity.js';

/** An alert's mail holds the alert's facts. Once the alert is deleted, only an admin sees it. */
const neededFor = (mail: string) => `CASE WHEN ${mail}.template = 'alert'
  THEN (SELECT ${alertPermissionSql('alert')} FROM alerts alert WHERE alert.id = ${mail}.alert_id)
  ELSE ${permissionSql([
    [`${mail}.template IN ('portal-link', 'testimonial-request')`, 'portal.manage'],
    // A cancellation outlives the record that it was about.
    [`${mail}.template = 'call'`, 'leads.manage'],
    [`${mail}.template = 'interview'`, 'hiring.manage'],
    ...subjectRules(mail),
    // An answer to someone who has no record.
    [`${mail}.template = 'message'`, 'leads.manage'],
  ])} END`;

export function isVisibleAt(level: AccessLevel, mail: string): string {
  const held = permissionsOf(level);
  if (held.length === PERMISSIONS.length) return 'true';
  return `coalesce(${mail}.permissions <@ '{${held.join()}}', ${isVisibleSql({ level }, neededFor(mail))})`;
}

/**
 * An API key could otherwise release a sign-in link, or discard a warning before it is read. Once an
 * alert is deleted, its mail may be such a warning.
 */
const isAboutAccounts = (mail: string) =>
  `(${mail}.template IN ('invitation', 'password-reset', 'account-notice', 'portal-link')
    OR (${mail}.template = 'alert' AND ${mail}.alert_id IS NULL)
    OR EXISTS (SELECT FROM alerts WHERE id = ${mail}.alert_id AND ${redirectsMoney('alerts')}))`;

/** SQL for whether a staff member may see the message `mail`. */
export const isMailVisible = (mail: string, viewer: StaffActor): string =>
  isVisibleAt(viewer.level, mail) + (isKey(viewer) ? ` AND NOT ${isAboutAccounts(mail)}` : '');

/** The templates that tell staff about records. Callers get `call` too. */
export const INTERNAL_TEMPLATES = [...ALERT_TEMPLATES, 'proposal-sealed', 'call'];

/**
 * SQL for whether `mail` is internal, and is to a staff member who has left or may no longer read it.
 * Mail to a lead or a client is in history, even if a staff member has the same address.
 */
export function isForFormerReader(mail: string): string {
  const levels = ACCESS_LEVELS.map((level) => `WHEN '${level}' THEN ${isVisibleAt(level, mail)}`);
  return `${mail}.template IN ('${INTERNAL_TEMPLATES.join("', '")}')
    AND NOT EXISTS (SELECT FROM activity WHERE mail_id = ${mail}.id)
    AND EXISTS (SELECT FROM staff WHERE staff.email = ${mail}.recipient
      AND (staff.is_active AND CASE staff.role ${levels.join(' ')} END) IS NOT TRUE)`;
}
