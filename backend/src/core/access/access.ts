import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  SetMetadata,
} from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import type { Request } from 'express';

export const ACTOR_TYPES = ['staff', 'visitor', 'client', 'system'] as const;

/** Who did something, as history records it. */
export interface Actor {
  type: (typeof ACTOR_TYPES)[number];
  name: string;
}

export interface StaffActor extends Actor {
  type: 'staff';
  id: number;
}

export const staffIdOf = (actor: Actor | StaffActor) => ('id' in actor ? actor.id : null);

export const SYSTEM: Actor = { type: 'system', name: 'Firstday' };

export const IS_PUBLIC = 'x-public';

/** Opens a route to callers who are not signed in as staff. Every other route refuses them. */
export const Public = () =>
  applyDecorators(SetMetadata(IS_PUBLIC, true), ApiExtension(IS_PUBLIC, true));

/** Marks a route that the portal's own guard watches over, in place of the staff guard. */
export const IS_FOR_CLIENTS = 'x-for-clients';

export const requestOf = (context: ExecutionContext) =>
  context.switchToHttp().getRequest<Request>();

export const staffOf = (request: Request) => request.user as StaffActor | undefined;

/** The signed-in staff member. Only on a `@Public()` route can it be undefined. */
export const CurrentStaff = createParamDecorator((_: unknown, context) =>
  staffOf(requestOf(context)),
);

/** Where a request came from, as far as the trusted proxies say. */
export interface Visit {
  ipAddress: string | null;
  userAgent: string | null;
}

export const visitOf = (request: Request): Visit => ({
  ipAddress: request.ip?.replace(/^::ffff:/, '').slice(0, 64) ?? null,
  userAgent: request.get('user-agent')?.slice(0, 500) ?? null,
});

export const CurrentVisit = createParamDecorator((_: unknown, context) =>
  visitOf(requestOf(context)),
);
