import { applyDecorators, createParamDecorator, SetMetadata } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import type { Request } from 'express';
import { requestOf } from '../../platform/http/request.js';
import type { StaffActor } from './actor.js';

export const IS_PUBLIC = 'x-public';

/** Opens a route to callers who are not signed in as staff. Every other route refuses them. */
export const Public = () =>
  applyDecorators(SetMetadata(IS_PUBLIC, true), ApiExtension(IS_PUBLIC, true));

/** Marks a route that the portal's own guard watches over, in place of the staff guard. */
export const IS_FOR_CLIENTS = 'x-for-clients';

export const staffOf = (request: Request) => request.user as StaffActor | undefined;

/** The signed-in staff member. Only on a `@Public()` route can it be undefined. */
export const CurrentStaff = createParamDecorator((_: unknown, context) =>
  staffOf(requestOf(context)),
);
