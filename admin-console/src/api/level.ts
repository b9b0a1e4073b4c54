/** The signed-in member's access level, where both React and the auth provider can read it at once. */
import type { AccessLevel } from '@firstday/backend/permissions';
import { levelAllows } from './access';

let level: AccessLevel | undefined;
const listeners = new Set<() => void>();

/** If the profile could not be loaded, each screen shows its own failure. */
export const isAllowed = (action: string, resource: string): boolean =>
  !level || levelAllows(level, action, resource);

/** Returns whether it has changed. */
export function noteAccessLevel(latest: AccessLevel): boolean {
  if (latest === level) return false;
  level = latest;
  for (const listener of listeners) listener();
  return true;
}

export function onAccessLevel(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
