import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import {
  IS_CLOSED_TO_KEYS,
  IS_FOR_CLIENTS,
  IS_OPEN_BEFORE_TWO_STEP,
  IS_PUBLIC,
} from '../../core/access/access.js';
import {
  NOT_ALLOWED,
  permissionsAt,
  REQUIRED_PERMISSIONS,
  type Requirement,
} from '../../core/access/requires.js';
import { WRONG_KEY } from '../../modules/api-keys/key-authentication.js';
import { NOT_FOR_KEYS, NOT_SIGNED_IN } from '../../modules/auth/staff.guard.js';
import { describeWebhookEvents, WEBHOOK_MODELS } from '../../modules/webhooks/webhooks.openapi.js';
import { DATABASE_AWAY } from '../../platform/database/availability.js';
import { RACE_LOST } from '../../platform/database/transaction.js';
import { ErrorDto } from '../../platform/http/errors.js';
import { errorResponse } from '../../platform/http/operation.js';
import { ACCESS_LEVELS, levelsWith } from '../../shared/permissions.js';
import { TWO_STEP_FIRST } from '../../shared/session.js';
import { FOREIGN_ORIGIN, isWrite, TOO_LARGE } from './edge.js';
import { tooManyRequests } from './rate-limit.js';

type Operation = NonNullable<OpenAPIObject['paths'][string]['get']> & {
  [REQUIRED_PERMISSIONS]?: Requirement[];
};

const DESCRIPTION = `
Sign in with \`POST /api/admin/login\`; the cookie that it sets opens every route with a padlock,
except those under \`/api/portal\`, which take a client's own cookie. Each operation names the
permissions that it requires (also in \`x-permissions\`). An access level without them gets a 403.

A program sends an API key instead, as \`Authorization: Bearer\`. An admin makes one in Settings. It has
an access level too, and gets a 403 from the operations marked \`x-closed-to-keys\`.

Money is in Australian dollars, GST inclusive. \`investmentAmount\` is in dollars; \`customPrice\` and
every field that ends in \`Cents\` are in cents; salaries are whole dollars a year.

PUT and PATCH change only the fields sent, and fields that a route does not know are ignored.`;

export function buildOpenApiDocument(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Firstday API')
    .setVersion('1')
    .setDescription(DESCRIPTION.trim())
    .addCookieAuth('firstday', { type: 'apiKey', description: 'Set by signing in.' }, 'session')
    .addCookieAuth('portal', { type: 'apiKey', description: 'Set by a client’s link.' }, 'portal')
    .addBearerAuth({ type: 'http', bearerFormat: 'fdk_…', description: 'An API key.' }, 'apiKey')
    .build();
  const document = SwaggerModule.createDocument(app, base, {
    extraModels: [ErrorDto, ...WEBHOOK_MODELS],
  });
  for (const [path, item] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(item)) {
      describePermissions(path, operation as Operation);
      addCommonRefusals(path, method, operation as Operation);
    }
  }
  describeWebhookEvents(document);
  return document;
}

/** Replaces what a handler declares with the permissions for this one path, and adds the 403. */
function describePermissions(path: string, operation: Operation) {
  const permissions = permissionsAt(path, operation[REQUIRED_PERMISSIONS]);
  operation[REQUIRED_PERMISSIONS] = permissions;
  if (!permissions) return;
  const levels = levelsWith(...permissions);
  const needs = permissions.map((name) => `\`${name}\``).join(' and ');
  const keys = IS_CLOSED_TO_KEYS in operation ? ' Closed to API keys.' : '';
  const note = `Requires ${needs}. Access levels: ${levels.join(', ')}.${keys}`;
  operation.description = [operation.description, note].filter(Boolean).join('\n\n');
  if (levels.length < ACCESS_LEVELS.length) {
    operation.responses[403] ??= errorResponse(403, NOT_ALLOWED);
  }
}

/** Derived from what a route is, so that no route can forget to document one. */
function addCommonRefusals(path: string, method: string, operation: Operation) {
  const isPublic = IS_PUBLIC in operation;
  const isForClients = IS_FOR_CLIENTS in operation;
  const isForStaff = !isPublic && !isForClients;
  const isClosedToKeys = IS_CLOSED_TO_KEYS in operation;
  const hasQuery = operation.parameters?.some((one) => 'in' in one && one.in === 'query');
  const refusals: [applies: unknown, status: number, message: string][] = [
    [isWrite(method) || hasQuery, 400, 'The input is not valid. The message says why.'],
    [!isPublic, 401, NOT_SIGNED_IN],
    [true, 401, WRONG_KEY],
    [isClosedToKeys, 403, NOT_FOR_KEYS],
    [isWrite(method), 403, FOREIGN_ORIGIN],
    [isForStaff && !(IS_OPEN_BEFORE_TWO_STEP in operation), 403, TWO_STEP_FIRST],
    [path.includes('{'), 404, 'That record does not exist or has been removed.'],
    [isWrite(method), 409, RACE_LOST],
    [isWrite(method), 413, TOO_LARGE],
    [isWrite(method) && (isPublic || isForClients), 429, tooManyRequests(30)],
    [true, 500, 'Something went wrong on our side. Please try again.'],
    [true, 503, DATABASE_AWAY],
  ];
  for (const [applies, status, message] of refusals) {
    if (applies) operation.responses[status] ??= errorResponse(status, message);
  }
  if (!isPublic) operation.security = [{ [isForClients ? 'portal' : 'session']: [] }];
  if (isForStaff && !isClosedToKeys) operation.security?.push({ apiKey: [] });
}

export function serveApiDocs(app: INestApplication): void {
  SwaggerModule.setup('api/docs', app, () => buildOpenApiDocument(app), {
    raw: ['json'],
    customSiteTitle: 'Firstday API',
    // With every group open the page draws only what is on screen, which hides the rest from Find.
    swaggerOptions: { validatorUrl: null, docExpansion: 'none', tagsSorter: 'alpha', filter: true },
  });
}
