import { existsSync, readFileSync } from 'node:fs';

/** An unquoted value that may hold a password, with a `#` in the middle of it. */
const SECRET_WITH_HASH =
  /^[ \t]*(?:export +)?(SMTP_URL|DATABASE_URL|\w+_PASSWORD|\w+_SECRET)[ \t]*=[ \t]*((?![\s"'`])[^#\r\n]*[^#\s])(#\S*)/gm;

/** The process's variables, and under them those in `.env` in the working folder. */
export function readEnvironment(): NodeJS.ProcessEnv {
  if (!existsSync('.env')) return process.env;
  process.loadEnvFile('.env');
  restoreCutSecrets(process.env, readFileSync('.env', 'utf8'));
  return process.env;
}

/** Node reads any unquoted `#` as the start of a comment, which would silently shorten a password. */
export function restoreCutSecrets(env: NodeJS.ProcessEnv, file: string): void {
  for (const [, name = '', kept = '', cut = ''] of file.matchAll(SECRET_WITH_HASH)) {
    if (env[name] === kept) env[name] = kept + cut;
  }
}
