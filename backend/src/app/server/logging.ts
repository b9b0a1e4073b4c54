/** One JSON object to a line. Only the fields named here are written, so no secret can slip in. */
import { randomUUID } from 'node:crypto';
import type { LoggerService } from '@nestjs/common';
import type { Request, Response } from 'express';
import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import { staffOf } from '../../core/access/access.js';
import { codeOf, messageOf, StartupError } from '../../platform/config/startup-error.js';
import { ipAddressOf } from '../../platform/http/request.js';
import { BACKGROUND_HEADER } from '../../shared/session.js';
import type { FrontHandler } from './http-adapter.js';

/** Standard output, in one write for each turn of the event loop, as each write is a system call. */
function gatheredOutput(): DestinationStream {
  const output = pino.destination({ sync: true });
  let lines = '';
  function flush() {
    if (lines) output.write(lines);
    lines = '';
  }
  process.on('exit', flush);
  return {
    write(line) {
      if (!lines) setImmediate(flush);
      lines += line;
    },
  };
}

export const createLog = (level: string, destination = gatheredOutput()): Logger =>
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

function outcomeOf(request: Request, response: Response) {
  if (response.statusCode >= 500) return 'request failed';
  return !request.readableAborted && response.writableEnded
    ? 'request completed'
    : 'request aborted';
}

export const logRequests =
  (logger: Logger): FrontHandler =>
  (request, response, next) => {
    const [requestId, began] = [randomUUID(), Date.now()];
    // Read now, as a socket that has closed no longer knows its peer.
    const ip = ipAddressOf(request);
    response.setHeader('X-Request-Id', requestId);
    // An unheard error would end the process. The response closes after one.
    response.on('error', ignore).on('close', () => {
      const staff = staffOf(request);
      const line = {
        requestId,
        method: request.method,
        route: routeOf(request),
        status: response.statusCode,
        ms: Date.now() - began,
        ip,
        keyId: staff?.keyId,
        staffId: staff?.keyId ? undefined : staff?.id,
        error: (response as Partial<Response>).locals?.failure as unknown,
      };
      logger[levelOf(request, response)](line, outcomeOf(request, response));
    });
    next();
  };

const ignore = () => undefined;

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
