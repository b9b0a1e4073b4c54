import { existsSync } from 'node:fs';

/** The process's variables, and under them those in `.env` in the working folder. */
export function readEnvironment(): NodeJS.ProcessEnv {
  if (existsSync('.env')) process.loadEnvFile('.env');
  return process.env;
}
