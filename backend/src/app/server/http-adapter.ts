import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import { type Express, type Request, type RequestHandler, type Response, Router } from 'express';
import { drain } from './drain.js';

/** Sees each request before Express does. It must not throw, as no error filter stands behind it. */
export type FrontHandler = (request: Request, response: Response, next: () => void) => void;

/** `/api/leads` or `/api/admin/invoices`. Undefined for other paths, and for a parameter in that place. */
const sectionOf = (path: string) =>
  /^\/api\/(?:admin\/|(?!admin\/))[\w-]+(?=\/|$)/i.exec(path)?.[0].toLowerCase();

/** Nest's adapter for Express, with less work for each request. */
export class HttpAdapter extends ExpressAdapter {
  /** Express tries routes one by one, and there are hundreds. Each section's have a router of their own. */
  readonly sections = new Map<string, Router>();
  private readonly express = this.getInstance<Express>();
  private hasSections = false;
  private front: FrontHandler = (_request, _response, next) => next();

  useInFront(handler: FrontHandler): void {
    const earlier = this.front;
    this.front = (request, response, next) =>
      earlier(request, response, () => handler(request, response, next));
  }

  /** Routes that are added from now on are tried here, after the middleware so far. */
  useSections(): void {
    this.hasSections = true;
    this.express.use((request, response, next) => {
      const router = this.sections.get(sectionOf(request.path) ?? '');
      // A router would answer OPTIONS by itself, with its methods.
      if (router && request.method !== 'OPTIONS') router(request, response, next);
      else next();
    });
  }

  override initHttpServer(): void {
    // Express otherwise swaps the prototype of each request and response, which slows all use of them.
    class ExpressRequest extends IncomingMessage {}
    class ExpressResponse extends ServerResponse<ExpressRequest> {}
    const { express } = this;
    express.request = Object.setPrototypeOf(ExpressRequest.prototype, express.request) as Request;
    express.response = Object.setPrototypeOf(
      ExpressResponse.prototype,
      express.response,
    ) as Response;
    this.httpServer = createServer(
      { IncomingMessage: ExpressRequest, ServerResponse: ExpressResponse as typeof ServerResponse },
      (incoming, outgoing) => {
        const [request, response] = [incoming as Request, outgoing as Response];
        request.originalUrl = request.url;
        request.res = response;
        this.front(request, response, () => void express(request, response));
      },
    );
  }

  override async close(): Promise<void> {
    await drain(this.httpServer);
    await super.close();
  }

  override get = this.registrar('get');
  override post = this.registrar('post');
  override put = this.registrar('put');
  override patch = this.registrar('patch');
  override delete = this.registrar('delete');

  private registrar(method: 'get' | 'post' | 'put' | 'patch' | 'delete') {
    return (path: unknown, handler?: unknown) =>
      this.routerFor(path as string)[method](path as string, handler as RequestHandler);
  }

  /** A section's routes are tried before any with a parameter in its name, as the more specific. */
  private routerFor(path: string): Router {
    const section = sectionOf(path);
    if (!section || !this.hasSections) return this.express;
    const router = this.sections.get(section) ?? Router();
    this.sections.set(section, router);
    return router;
  }
}
