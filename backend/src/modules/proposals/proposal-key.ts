import { createParamDecorator } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import { staffOf } from '../../core/access/access.js';
import { notFound } from '../../platform/http/errors.js';
import { parseId } from '../../platform/http/operation.js';
import { requestOf } from '../../platform/http/request.js';
import { isToken } from './proposal-rules.js';

export type ProposalKey = { id: number } | { token: string };

/**
 * The `:id` of a proposal route. A token always works; a serial number only for staff, and not
 * even for them with `'token'`. Anything else is refused before the database is asked, so that a
 * stranger cannot tell which numbers exist.
 */
export const Key = createParamDecorator((only: 'token' | undefined, context): ProposalKey => {
  const request = requestOf(context);
  const text = String(request.params.id);
  if (isToken(text)) return { token: text };
  const id = parseId(text);
  if (id === undefined || only === 'token' || !staffOf(request)) throw notFound('proposal');
  return { id };
});

export const ApiKey = () =>
  ApiParam({
    name: 'id',
    type: String,
    description: "The proposal's token. Except when signing, staff may give its number.",
    example: '5f0c1d9a7be34c6d8a21f4e0b97c3d5a6e18b2c4',
  });
