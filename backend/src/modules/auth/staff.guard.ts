import {
  type CanActivate,
  type ExecutionContext,
  Injectable,
  UnauthorizedException,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { IS_FOR_CLIENTS, IS_PUBLIC, staffOf } from '../../core/access/access.js';
import { requestOf } from '../../platform/http/request.js';

export const NOT_SIGNED_IN = 'Sign in to continue.';

/** Guards every route, so that one is open only where its handler says `@Public()` or `@ForClients()`. */
@Injectable()
export class StaffGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const says = (key: string) =>
      this.reflector.get<boolean | undefined>(key, context.getHandler());
    if (says(IS_PUBLIC) || says(IS_FOR_CLIENTS) || staffOf(requestOf(context))) return true;
    throw new UnauthorizedException(NOT_SIGNED_IN);
  }
}
