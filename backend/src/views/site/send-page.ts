import type { Request, Response } from 'express';
import { PREVIEW_PATH } from '../../shared/shortlists.js';
import { FRAMED_SITE_POLICY, SITE_POLICY, TAGGED_SITE_POLICY } from './content-policy.js';
import type { PagesService, ReadyPage } from './pages.service.js';

export function sendPage(request: Request, response: Response, page: ReadyPage): void {
  const takesGzip = request.acceptsEncodings('gzip') !== false;
  const body = takesGzip ? page.gzipped : page.html;
  response.statusCode = page.status;
  response.setHeader('ETag', page.etag);
  const isUnchanged = request.fresh;
  response
    .writeHead(isUnchanged ? 304 : page.status, {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Length': Buffer.byteLength(body),
      'Content-Security-Policy': page.isTagged ? TAGGED_SITE_POLICY : SITE_POLICY,
      'Cache-Control': page.isPrivate ? 'no-store' : 'no-cache',
      Vary: 'Accept-Encoding',
      ...(request.path === PREVIEW_PATH && {
        'Content-Security-Policy': FRAMED_SITE_POLICY,
        'X-Frame-Options': 'SAMEORIGIN',
      }),
      ...(page.isPrivate && { 'X-Robots-Tag': 'noindex, nofollow' }),
      ...(takesGzip && { 'Content-Encoding': 'gzip' }),
    })
    .end(body);
}

/** Serves the pages that are ready, ahead of Express. */
export const readyPages =
  (pages: PagesService) =>
  (request: Request, response: Response, next: () => void): void => {
    // Not `request.path`, which throws on an address that cannot be parsed.
    const [path = ''] = request.url.split('?', 1);
    if (request.method !== 'GET' || !pages.isReady(path)) {
      next();
      return;
    }
    // After a failure, the page's route tries again, and says what went wrong.
    pages.pageAt(path).then((page) => sendPage(request, response, page), next);
  };
