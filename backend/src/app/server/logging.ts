/** One JSON object to a line. Only the fields named here are written, so no secret can slip in. */
import { randomUUID } from 'node:crypto';
import type { LoggerService } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import { pinoHttp } from 'pino-http';
import { staffOf } from '../../core/access/access.js';
import { codeOf, messageOf, StartupError } from '../../platform/config/startup-error.js';
import { visitOf } from '../../platform/http/request.js';
import { BACKGROUND_HEADER } from '../../shared/session.js';

export const createLog = (level: string, destination?: DestinationStream): Logger =>
  pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (name) => ({ level: name }) },
    },
    destination,
  );

/** Libraries quote the values that they trip over, and those may be what someone typed. */
export function describeError(error: unknown) {
  const frames = error instanceof Error ? error.stack?.match(/^ +at .*/gm) : undefined;
  return {
    type: error instanceof Error ? error.name : typeof error,
    code: codeOf(error),
    message: messageOf(error).replace(/["'`{].*/s, '…'),
    stack: frames?.map((frame) => frame.trim()),
  };
}

/** The route's pattern, since an address may hold a token or a search. */
function routeOf(request: Request) {
  const pattern = (request.route as { path?: unknown } | undefined)?.path;
  if (typeof pattern === 'string' && !pattern.includes('*')) return pattern;
  const [, section = '', rest] =
    /^(\/[a-z.-]{0,20}(?=[/?]|$))?(.)?/.exec(request.originalUrl) ?? [];
  return rest === undefined || rest === '?' ? section : `${section}/*`;
}

function levelOf(request: Request, { statusCode }: Response) {
  if (statusCode >= 500) return 'error';
  const isRoutine =
    (request.method === 'GET' && request.get(BACKGROUND_HEADER) !== undefined) ||
    /^(\/admin)?\/assets\/|^\/api\/health$/.test(request.originalUrl);
  return isRoutine && statusCode < 400 ? 'debug' : 'info';
}

function callerOf(request: Request) {
  const staff = staffOf(request);
  return staff?.keyId ? { keyId: staff.keyId } : { staffId: staff?.id };
}

const lineOf = (
  request: Request,
  response: Response,
  { responseTime }: { responseTime: number },
) => ({
  method: request.method,
  route: routeOf(request),
  status: response.statusCode,
  ms: responseTime,
  ip: visitOf(request).ipAddress,
  ...callerOf(request),
  error: response.locals.failure as unknown,
});

export const logRequests = (logger: Logger): RequestHandler =>
  pinoHttp<Request, Response>({
    logger,
    quietReqLogger: true,
    quietResLogger: true,
    customAttributeKeys: { reqId: 'requestId' },
    genReqId(_request, response) {
      const id = randomUUID();
      response.setHeader('X-Request-Id', id);
      return id;
    },
    customLogLevel: levelOf,
    customSuccessObject: lineOf,
    customErrorObject: (request, response, _error, timing: { responseTime: number }) =>
      lineOf(request, response, timing),
    customErrorMessage: () => 'request failed',
  });

/** Sends Nest's warnings and errors the same way, and drops its account of starting up. */
export const nestLoggerFor = (logger: Logger): LoggerService => ({
  log: () => undefined,
  warn(message: unknown, source?: string) {
    logger.warn({ source }, messageOf(message));
  },
  error(error: unknown, ...rest: unknown[]) {
    // A reason not to start is printed by whoever started the app, as one sentence.
    if (error instanceof StartupError) return;
    logger.error({ source: rest.at(-1), error: describeError(error) }, 'unexpected error');
  },
});
