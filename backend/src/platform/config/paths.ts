import { join } from 'node:path';

// This file is as deep in `dist` as it is in `src`, so the same steps serve both.
const backendDir = join(import.meta.dirname, '..', '..', '..');

export const paths = {
  manifest: join(backendDir, '..', 'package.json'),
  environmentExample: join(backendDir, '..', '.env.example'),
  fonts: join(backendDir, 'dist', 'fonts'),
  towns: join(backendDir, 'dist', 'towns.json'),
  resumeReader: join(backendDir, 'dist/modules/candidates/resumes/reader/main.js'),
  workbookReader: join(backendDir, 'dist/data-tools/imports/reading/workbook-reader/main.js'),
  calendarReader: join(backendDir, 'dist/modules/calendars/reader/main.js'),
  backupWorker: join(backendDir, 'dist/data-tools/backup/worker/main.js'),
  templates: join(backendDir, 'templates'),
  console: join(backendDir, '..', 'admin-console', 'dist'),
  siteAssets: join(backendDir, '..', 'public-site', 'dist', 'client'),
  siteRenderer: join(backendDir, '..', 'public-site', 'dist', 'server', 'entry-server.js'),
};
