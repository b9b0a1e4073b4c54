import { ConsoleLogger } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { SessionsService } from '../auth/sessions.service.js';
import { StartupError } from '../common/startup-error.js';
import { serveAssets } from '../site/assets.js';
import { AppModule, type AppOptions } from './app.module.js';
import { useEdge } from './edge.js';
import { serveApiDocs } from './openapi.js';

class QuietLogger extends ConsoleLogger {
  /** A reason not to start is printed by whoever started the app, as one sentence. */
  override error(message: unknown, ...rest: unknown[]): void {
    if (!(message instanceof StartupError)) super.error(message, ...rest);
  }
}

/** The whole product, migrated and ready to listen. */
export async function createApp(options: AppOptions): Promise<NestExpressApplication> {
  const app = await NestFactory.create<NestExpressApplication>(AppModule.with(options), {
    logger: new QuietLogger({ prefix: 'Firstday', logLevels: ['fatal', 'error', 'warn'] }),
    abortOnError: false,
    bodyParser: false,
  });
  useEdge(app, options.config);
  serveAssets(app);
  serveApiDocs(app);
  app.use('/api', await app.get(SessionsService).middleware());
  return app.init();
}
