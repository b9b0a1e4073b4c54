import { join } from 'node:path';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { paths } from '../../platform/config/paths.js';

/** Built files have a hash in their names, so browsers may keep them for good. */
export function serveAssets(app: NestExpressApplication): void {
  const options = { immutable: true, maxAge: '1y', index: false, redirect: false };
  app.useStaticAssets(join(paths.siteAssets, 'assets'), { ...options, prefix: '/assets' });
  app.useStaticAssets(join(paths.console, 'assets'), { ...options, prefix: '/admin/assets' });
}
