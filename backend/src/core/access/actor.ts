import { type AccessLevel, can, type Permission } from '../../shared/permissions.js';

export const ACTOR_TYPES = ['staff', 'visitor', 'client', 'system'] as const;

/** Who did something, as history records it. */
export interface Actor {
  type: (typeof ACTOR_TYPES)[number];
  name: string;
}

export interface StaffActor extends Actor {
  type: 'staff';
  /** For an API key it is 0, which finds nobody. To store who acted, use `staffIdOf`. */
  id: number;
  level: AccessLevel;
  keyId?: number;
}

const NOBODY = 0;

/** A key acts as staff of its access level do, but is no staff member and has nothing of its own. */
export const actorForKey = (key: { id: number; name: string; role: AccessLevel }): StaffActor => ({
  type: 'staff',
  id: NOBODY,
  keyId: key.id,
  name: `${key.name} (API key)`,
  level: key.role,
});

export const isKey = (actor: Actor | undefined): boolean => actor !== undefined && 'keyId' in actor;

/** Null unless a staff member acted. */
export const staffIdOf = (actor: Actor | StaffActor) =>
  'id' in actor && !isKey(actor) ? actor.id : null;

/** For a rule inside an action. Only staff have an access level, so it passes any other actor. */
export const actorCan = (actor: Actor | StaffActor, permission: Permission): boolean =>
  !('level' in actor) || can(actor.level, permission);

export const SYSTEM: Actor = { type: 'system', name: 'Firstday' };
