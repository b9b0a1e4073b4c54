/** The life of the process: reading settings, starting in order, and stopping in reverse. */
import { setFlagsFromString } from 'node:v8';
import type { INestApplication } from '@nestjs/common';
import type { Config } from '../../platform/config/config.js';
import { readEnvironment } from '../../platform/config/environment.js';
import { assertPortIsFree } from '../../platform/config/ports.js';
import { messageOf, StartupError } from '../../platform/config/startup-error.js';
import { isConnectionFailure } from '../../platform/database/availability.js';
import { openDatabase } from '../../platform/database/connect.js';
import type { AppOptions } from './app.module.js';
import { createApp } from './create-app.js';
import { drain } from './drain.js';

interface Launch extends Pick<AppOptions, 'config' | 'clock'> {
  /** Runs on the open database before the app does, and returns the address to use. */
  chooseDatabase?: (url: string) => Promise<string>;
  /** Runs before the port opens, and returns lines to print under the addresses. */
  prepare: (app: INestApplication) => Promise<string[]>;
}

export async function run(plan: (environment: NodeJS.ProcessEnv) => Launch): Promise<void> {
  // With memory to spare, V8 lets the heap reach four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=20');
  const stopRequested = new Promise((resolve) => {
    // `on`, not `once`: npm passes Ctrl-C on, so it arrives twice.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  const stops: (() => Promise<void>)[] = [];
  try {
    const { config, clock, chooseDatabase, prepare } = plan(readEnvironment());
    await assertPortIsFree(config.port, config.host);

    const database = await openDatabase(config);
    stops.unshift(() => database.stop());
    const databaseUrl = (await chooseDatabase?.(database.url)) ?? database.url;
    const app = await createApp({ config, clock, databaseUrl });
    stops.unshift(() => app.close());

    const notes = await prepare(app);
    await app.listen(config.port, config.host);
    stops.unshift(() => drain(app.getHttpServer()));
    console.log(banner(config, notes));
    await stopRequested;
  } catch (error) {
    if (isConnectionFailure(error))
      console.error(`The database went away while Firstday was starting (${messageOf(error)}).`);
    else console.error(error instanceof StartupError ? error.message : error);
    process.exitCode = 1;
  }
  for (const stop of stops) await stop().catch(console.error);
  process.exit();
}

const banner = ({ publicUrl }: Config, notes: string[]) =>
  [
    '\nFirstday is running. Press Ctrl-C to stop it.\n',
    `  Site      ${publicUrl}/`,
    `  Console   ${publicUrl}/admin`,
    `  API docs  ${publicUrl}/api/docs\n`,
    ...notes.map((note) => `${note}\n`),
  ].join('\n');
