/** What every request passes through before it reaches a route. */
import { ForbiddenException, HttpException } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import { json, raw, type RequestHandler } from 'express';
import type { Config } from '../../platform/config/config.js';
import { MINUTE } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';
import { STRIPE_WEBHOOK_PATH } from '../../shared/stripe.js';
import { API_DOCS_POLICY } from '../../views/site/content-policy.js';
import { PagesService } from '../../views/site/pages.service.js';
import { readyPages } from '../../views/site/send-page.js';
import type { HttpAdapter } from './http-adapter.js';
import { securityHeadersFor } from './security-headers.js';

const largerThan = (kilobytes: number) =>
  `The request is larger than the limit of ${kilobytes} kB.`;

export const TOO_LARGE = largerThan(LIMITS.bodyKilobytes);
export const FOREIGN_ORIGIN =
  'This request came from another site, so it was refused. If this is the right address for Firstday, set PUBLIC_URL to it.';

export const isWrite = (method: string) =>
  !['GET', 'HEAD', 'OPTIONS'].includes(method.toUpperCase());

export function useEdge(app: NestExpressApplication, adapter: HttpAdapter, config: Config): void {
  // Node's five minutes are too few for a zip of resumes. Each upload has its own, shorter limit.
  app.getHttpServer().requestTimeout = 15 * MINUTE;
  // Longer than a proxy keeps an idle connection, or it may send a request down one that is closing.
  app.getHttpServer().keepAliveTimeout = 3 * MINUTE;
  app.set('trust proxy', config.trustProxy);
  // API responses are never stored, and pages bring their own.
  app.set('etag', false);
  app.disable('x-powered-by');
  const headers = securityHeadersFor(config);
  adapter.useInFront((_request, response, next) => {
    response.setHeaders(headers);
    next();
  });
  adapter.useInFront(readyPages(app.get(PagesService)));
  app.use(compression());
  if (config.isHttps) app.use(markSecure);
  app.use('/api', withHeader('Cache-Control', 'no-store'));
  // This page gives the terms twice, and a program may send all of it back.
  app.use('/api/admin/settings/business', jsonUpTo(2 * LIMITS.bodyKilobytes));
  // A one-click unsubscribe comes from a mail provider as a form, and its token is all that counts.
  app.use(
    /^\/api\/(?!unsubscribe\/|stripe\/webhook).*/i,
    refuseForeignWrites(config),
    jsonUpTo(LIMITS.bodyKilobytes),
  );
  // Stripe signs the very bytes that it sends, and its signature is all that counts.
  app.use(STRIPE_WEBHOOK_PATH, keepBytes);
  app.use('/api/docs', withHeader('Content-Security-Policy', API_DOCS_POLICY));
}

const withHeader =
  (name: string, value: string): RequestHandler =>
  (_request, response, next) => {
    response.setHeader(name, value);
    next();
  };

/** TLS ends at a proxy. Without this, the secure cookie would hang on that proxy's headers. */
const markSecure: RequestHandler = (request, _response, next) => {
  Object.defineProperty(request, 'secure', { value: true });
  next();
};

const refuseForeignWrites =
  ({ trustedOrigins }: Config): RequestHandler =>
  (request, _response, next) => {
    const { origin } = request.headers;
    const isForeign = origin !== undefined && !trustedOrigins.includes(origin);
    next(isForeign && isWrite(request.method) ? new ForbiddenException(FOREIGN_ORIGIN) : undefined);
  };

function jsonUpTo(kilobytes: number): RequestHandler {
  const read = json({
    limit: kilobytes * 1_000,
    // Whatever its declared type, uploads apart: a body that went unread would pass for an edit of nothing.
    type: ({ headers }) => !headers['content-type']?.startsWith('multipart/'),
  });
  return (request, response, next) => {
    read(request, response, (error?: unknown) => {
      if (!error) next();
      else if ((error as { status?: number }).status === 413)
        next(new HttpException(largerThan(kilobytes), 413));
      else next(new HttpException('The body must be a JSON object, in UTF-8.', 400));
    });
  };
}

const readBytes = raw({ limit: '1mb', type: () => true });

const keepBytes: RequestHandler = (request, response, next) => {
  readBytes(request, response, (error?: unknown) => {
    if (!error) next();
    else if ((error as { status?: number }).status === 413)
      next(new HttpException('The request is larger than the limit of 1 MB.', 413));
    else next(new HttpException('The body could not be read.', 400));
  });
};
