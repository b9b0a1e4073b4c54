import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';

export const requestOf = (context: ExecutionContext) =>
  context.switchToHttp().getRequest<Request>();

/** Where a request came from, as far as the trusted proxies say. */
export interface Visit {
  ipAddress: string | null;
  userAgent: string | null;
}

export const ipAddressOf = (request: Request): string | null =>
  request.ip?.replace(/^::ffff:/, '').slice(0, 64) ?? null;

export const visitOf = (request: Request): Visit => ({
  ipAddress: ipAddressOf(request),
  userAgent: request.get('user-agent')?.slice(0, 500) ?? null,
});

export const CurrentVisit = createParamDecorator((_: unknown, context) =>
  visitOf(requestOf(context)),
);
