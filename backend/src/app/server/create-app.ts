import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { DestinationStream } from 'pino';
import { KeyAuthentication } from '../../modules/api-keys/key-authentication.js';
import { SessionsService } from '../../modules/auth/sessions.service.js';
import { serveAssets } from '../../views/site/assets.js';
import { AppModule, type AppOptions } from './app.module.js';
import { useEdge } from './edge.js';
import { HttpAdapter } from './http-adapter.js';
import { createLog, logRequests, nestLoggerFor } from './logging.js';
import { serveApiDocs } from './openapi.js';

/** The whole product, migrated and ready to listen. */
export async function createApp(
  options: AppOptions & { logTo?: DestinationStream },
): Promise<NestExpressApplication> {
  const log = createLog(options.config.logLevel, options.logTo);
  const adapter = new HttpAdapter();
  const app = await NestFactory.create<NestExpressApplication>(AppModule.with(options), adapter, {
    logger: nestLoggerFor(log),
    abortOnError: false,
    bodyParser: false,
    // So that `leads/export` is never taken for `leads/:id`, whatever the order of modules.
    routeResolutionStrategy: 'specificity',
  });
  adapter.useInFront(logRequests(log));
  useEdge(app, adapter, options.config);
  serveAssets(app);
  serveApiDocs(app);
  const sessions = await app.get(SessionsService).middleware();
  app.use('/api', app.get(KeyAuthentication).middleware(sessions));
  adapter.useSections();
  return app.init().catch(async (error: unknown) => {
    await app.close();
    throw error;
  });
}
