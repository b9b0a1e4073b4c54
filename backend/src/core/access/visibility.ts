/** Filters the lists that span modules: history, alerts and mail. */
import { type Permission, PERMISSIONS, permissionsOf } from '../../shared/permissions.js';
import type { StaffActor } from './actor.js';

/** An SQL condition, and the permission needed for a row that meets it. */
export type VisibilityRule = [condition: string, permission: Permission];

/** SQL for the permission that a row needs. The first rule that it meets decides. */
export function permissionSql(rules: VisibilityRule[]): string {
  const cases = rules.map(([condition, permission]) => `WHEN ${condition} THEN '${permission}'`);
  // What no rule claims is about the team, Settings or the server.
  return `CASE ${cases.join(' ')} ELSE 'settings.manage' END`;
}

/** SQL for whether the viewer has the permission that `needed` gives. For an admin it is `true`. */
export function isVisibleSql({ level }: Pick<StaffActor, 'level'>, needed: string): string {
  const held = permissionsOf(level);
  return held.length === PERMISSIONS.length ? 'true' : `(${needed}) IN ('${held.join("', '")}')`;
}
