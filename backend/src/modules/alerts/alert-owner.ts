import { alertPermissionSql } from '../../core/access/alert-permissions.js';
import { isVisibleSql } from '../../core/access/visibility.js';
import { subjectOwnerIn } from '../../core/staff/owners.js';
import { ACCESS_LEVELS } from '../../shared/permissions.js';

/** Their cause is in Settings or the server, so they are not for their record's owner alone. */
const AGENCY_WIDE = `'task_failed', 'invoice_held', 'left_unfinished'`;

/** SQL for whether the staff member `member` is active, and may read an alert. */
export function mayRead(member: string, alert: string): string {
  const levels = ACCESS_LEVELS.map(
    (level) => `WHEN '${level}' THEN ${isVisibleSql({ level }, alertPermissionSql(alert))}`,
  );
  return `${member}.is_active AND CASE ${member}.role ${levels.join(' ')} END`;
}

/**
 * SQL for whose an alert is: the member that it names, or else its record's present owner, so that
 * it follows the record however that changes hands. One who cannot read it is passed over.
 */
export function alertOwnerIn(alert: string): string {
  const ifReader = (id: string) =>
    `(SELECT reader.id FROM staff reader WHERE reader.id = (SELECT ${id}) AND ${mayRead('reader', alert)})`;
  return `CASE WHEN ${alert}.alert_type = 'mention' THEN ${alert}.owner_id
    WHEN ${alert}.alert_type NOT IN (${AGENCY_WIDE})
    THEN coalesce(${ifReader(`${alert}.owner_id`)}, ${ifReader(subjectOwnerIn(alert))}) END`;
}

/** SQL for whether an alert is the member's, or is nobody's and they may read it. */
export const concerns = (member: string, alert: string): string =>
  `${mayRead(member, alert)} AND coalesce(${alertOwnerIn(alert)}, ${member}.id) = ${member}.id`;
