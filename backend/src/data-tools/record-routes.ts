/** Serves one route under the path of each kind of record. */
import { createParamDecorator } from '@nestjs/common';
import type { PermissionByPath } from '../core/access/requires.js';
import type { ImportKind } from '../core/records/record-definition.js';
import { CANDIDATE_RECORD } from '../modules/candidates/candidate.record.js';
import { CLIENT_RECORD } from '../modules/clients/client.record.js';
import { LEAD_RECORD } from '../modules/leads/lead.record.js';
import { requestOf } from '../platform/http/request.js';

export const KINDS = [LEAD_RECORD, CLIENT_RECORD, CANDIDATE_RECORD];

/** The kinds whose records are people. */
export const PEOPLE = [LEAD_RECORD, CANDIDATE_RECORD];

type Routed = Pick<ImportKind, 'path'>;

export const under = (route: string, kinds: Routed[] = KINDS) =>
  kinds.map(({ path }) => `${path}/${route}`);

/** Makes a decorator that tells the handler which kind's route was called. */
export const kindAmong = (kinds: Routed[]) =>
  createParamDecorator((_: unknown, context) => {
    const { path } = requestOf(context).route as { path: string };
    return kinds.find((kind) => path.startsWith(`/${kind.path}/`));
  });

/** For `@Requires`. */
export const permissionsOf = (kinds: Pick<ImportKind, 'path' | 'permission'>[]): PermissionByPath =>
  Object.fromEntries(kinds.map(({ path, permission }) => [path, permission]));

export const Kind = kindAmong(KINDS);
export const KIND_PERMISSION = permissionsOf(KINDS);
