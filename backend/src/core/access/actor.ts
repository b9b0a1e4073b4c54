import { type AccessLevel, can, type Permission } from '../../shared/permissions.js';

export const ACTOR_TYPES = ['staff', 'visitor', 'client', 'system'] as const;

/** Who did something, as history records it. */
export interface Actor {
  type: (typeof ACTOR_TYPES)[number];
  name: string;
}

export interface StaffActor extends Actor {
  type: 'staff';
  id: number;
  level: AccessLevel;
}

export const staffIdOf = (actor: Actor | StaffActor) => ('id' in actor ? actor.id : null);

/** For a rule inside an action. Only staff have an access level, so it passes any other actor. */
export const actorCan = (actor: Actor | StaffActor, permission: Permission): boolean =>
  !('level' in actor) || can(actor.level, permission);

export const SYSTEM: Actor = { type: 'system', name: 'Firstday' };
