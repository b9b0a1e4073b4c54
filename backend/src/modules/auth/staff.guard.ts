import {
  type CanActivate,
  type ExecutionContext,
  ForbiddenException,
  Injectable,
  UnauthorizedException,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { IS_FOR_CLIENTS, IS_PUBLIC, staffOf } from '../../core/access/access.js';
import { assertCan, permissionsAt, REQUIRED_PERMISSIONS } from '../../core/access/requires.js';
import { requestOf } from '../../platform/http/request.js';

export const NOT_SIGNED_IN = 'Sign in to continue.';
const UNDECLARED = 'This route declares no permission, so it is closed to everyone.';

/** Guards every route. One without `@Requires()`, `@Public()` or `@ForClients()` refuses everyone. */
@Injectable()
export class StaffGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const says = (key: string) =>
      this.reflector.get<boolean | undefined>(key, context.getHandler());
    if (says(IS_PUBLIC) || says(IS_FOR_CLIENTS)) return true;

    const request = requestOf(context);
    const staff = staffOf(request);
    if (!staff) throw new UnauthorizedException(NOT_SIGNED_IN);
    const permissions = permissionsAt(
      (request.route as { path: string }).path,
      this.reflector.get(REQUIRED_PERMISSIONS, context.getHandler()),
    );
    if (!permissions) throw new ForbiddenException(UNDECLARED);
    assertCan(staff, ...permissions);
    return true;
  }
}
