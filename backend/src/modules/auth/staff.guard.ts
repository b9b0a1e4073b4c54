import {
  type CanActivate,
  type ExecutionContext,
  ForbiddenException,
  Injectable,
  UnauthorizedException,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import {
  IS_CLOSED_TO_KEYS,
  IS_FOR_CLIENTS,
  IS_OPEN_BEFORE_TWO_STEP,
  IS_PUBLIC,
  staffOf,
} from '../../core/access/access.js';
import { isKey } from '../../core/access/actor.js';
import { assertCan, permissionsAt, REQUIRED_PERMISSIONS } from '../../core/access/requires.js';
import { requestOf } from '../../platform/http/request.js';
import { TWO_STEP_FIRST } from '../../shared/session.js';

export const NOT_SIGNED_IN = 'Sign in to continue.';
export const NOT_FOR_KEYS = 'An API key cannot do this. It takes a staff member who is signed in.';
const UNDECLARED = 'This route declares no permission, so it is closed to everyone.';

/** Guards every route. One without `@Requires()`, `@Public()` or `@ForClients()` refuses everyone. */
@Injectable()
export class StaffGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const says = (key: string, target = context.getHandler()) =>
      this.reflector.get<boolean | undefined>(key, target);
    const request = requestOf(context);
    const isClosedToKeys = says(IS_CLOSED_TO_KEYS) ?? says(IS_CLOSED_TO_KEYS, context.getClass());
    if (isClosedToKeys && isKey(staffOf(request))) throw new ForbiddenException(NOT_FOR_KEYS);
    if (says(IS_PUBLIC) || says(IS_FOR_CLIENTS)) return true;

    if (request.owesTwoStep) {
      if (!says(IS_OPEN_BEFORE_TWO_STEP)) throw new ForbiddenException(TWO_STEP_FIRST);
      request.user = request.owesTwoStep;
    }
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
