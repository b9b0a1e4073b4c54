import { applyDecorators, createParamDecorator } from '@nestjs/common';
import { ApiParam, ApiResponse } from '@nestjs/swagger';
import { staffOf } from '../../core/access/access.js';
import { assertCan, NOT_ALLOWED } from '../../core/access/requires.js';
import { notFound } from '../../platform/http/errors.js';
import { errorResponse, parseId } from '../../platform/http/operation.js';
import { requestOf } from '../../platform/http/request.js';
import { can } from '../../shared/permissions.js';
import { isToken } from './proposal-rules.js';

export type ProposalKey = { id: number } | { token: string };

/**
 * The `:id` of a proposal route. A token always works; a serial number only for staff who may
 * open proposals, and not even for them with `'token'`. Anything else is refused before the
 * database is asked, so that a stranger cannot tell which numbers exist.
 */
export const Key = createParamDecorator((only: 'token' | undefined, context): ProposalKey => {
  const request = requestOf(context);
  const text = String(request.params.id);
  if (isToken(text)) return { token: text };
  const id = parseId(text);
  const staff = staffOf(request);
  if (id === undefined || only === 'token' || !staff) throw notFound('proposal');
  assertCan(staff, 'proposals.manage');
  return { id };
});

/** Whether the caller gets staff's view of a proposal. Other staff get what its client gets. */
export const HasStaffView = createParamDecorator((_: unknown, context): boolean => {
  const staff = staffOf(requestOf(context));
  return staff !== undefined && can(staff.level, 'proposals.manage');
});

export const ApiKey = () =>
  applyDecorators(
    ApiResponse({ status: 403, ...errorResponse(403, NOT_ALLOWED) }),
    ApiParam({
      name: 'id',
      type: String,
      description:
        "The proposal's token. Except when signing, staff with `proposals.manage` may give its number.",
      example: '5f0c1d9a7be34c6d8a21f4e0b97c3d5a6e18b2c4',
    }),
  );
