import { applyDecorators, ForbiddenException, SetMetadata } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import { can, type Permission } from '../../shared/permissions.js';
import type { StaffActor } from './actor.js';

export const REQUIRED_PERMISSIONS = 'x-permissions';

export const NOT_ALLOWED = 'Your access level does not allow this. Ask an admin if you need it.';

/** For a handler with several paths: the permission for each, keyed by how the path starts. */
export type PermissionByPath = Record<string, Permission>;
export type Requirement = Permission | PermissionByPath;

/** Opens a route to staff whose access level has all of these permissions. */
export const Requires = (...requirements: [Requirement, ...Requirement[]]) =>
  applyDecorators(
    SetMetadata(REQUIRED_PERMISSIONS, requirements),
    ApiExtension(REQUIRED_PERMISSIONS, requirements),
  );

/** Returns the permissions that a route's path takes, or undefined if any is left undeclared. */
export function permissionsAt(
  path: string,
  requirements: Requirement[] | undefined,
): Permission[] | undefined {
  const permissions = requirements?.map((one) =>
    typeof one === 'string'
      ? one
      : Object.entries(one).find(([start]) => path.startsWith(`/${start}/`))?.[1],
  );
  return permissions?.every((one) => one !== undefined) ? permissions : undefined;
}

export function assertCan(
  { level }: Pick<StaffActor, 'level'>,
  ...permissions: Permission[]
): void {
  if (!can(level, ...permissions)) throw new ForbiddenException(NOT_ALLOWED);
}
