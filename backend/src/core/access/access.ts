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

export const IS_CLOSED_TO_KEYS = 'x-closed-to-keys';

/**
 * Refuses API keys, whatever their access level. It goes on a route or a whole controller that is
 * about one's own account or preferences, or about accounts, keys, webhooks or bank details, or
 * whose record must name the person who acted.
 */
export const ClosedToKeys = () =>
  applyDecorators(SetMetadata(IS_CLOSED_TO_KEYS, true), ApiExtension(IS_CLOSED_TO_KEYS, true));

export const IS_OPEN_BEFORE_TWO_STEP = 'x-open-before-two-step';

/** Opens a route to someone who has yet to set up two-step sign-in, while that is required. */
export const OpenBeforeTwoStep = () =>
  applyDecorators(
    SetMetadata(IS_OPEN_BEFORE_TWO_STEP, true),
    ApiExtension(IS_OPEN_BEFORE_TWO_STEP, true),
  );

export const staffOf = (request: Request) => request.user as StaffActor | undefined;

/** The signed-in staff member. Only on a `@Public()` route can it be undefined. */
export const CurrentStaff = createParamDecorator((_: unknown, context) =>
  staffOf(requestOf(context)),
);
