import {
  applyDecorators,
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  SetMetadata,
  UnauthorizedException,
  UseGuards,
} from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import type { Request } from 'express';
import { IS_FOR_CLIENTS } from '../../core/access/access.js';
import { NOT_SIGNED_IN } from '../../modules/auth/staff.guard.js';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import { requestOf } from '../../platform/http/request.js';
import { PortalSessionsService } from './portal-sessions.service.js';

const signedIn = new WeakMap<Request, Contact>();

@Injectable()
class PortalGuard implements CanActivate {
  constructor(private readonly sessions: PortalSessionsService) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const contact = await this.sessions.contactOf(requestOf(context));
    if (!contact) throw new UnauthorizedException(NOT_SIGNED_IN);
    signedIn.set(requestOf(context), contact);
    return true;
  }
}

/** Opens a route to a client's contact who has signed in, and closes it to everyone else. */
export const ForClients = () =>
  applyDecorators(
    SetMetadata(IS_FOR_CLIENTS, true),
    ApiExtension(IS_FOR_CLIENTS, true),
    UseGuards(PortalGuard),
  );

export const CurrentContact = createParamDecorator((_: unknown, context) =>
  signedIn.get(requestOf(context)),
);
