import { Config } from '../../platform/config/config.js';
import { readEnvironment } from '../../platform/config/environment.js';
import { StartupError } from '../../platform/config/startup-error.js';
import { openDatabase } from '../../platform/database/connect.js';
import { Cluster } from '../../platform/database/embedded/cluster.js';

/** Uses the database beside a running Firstday, or starts the embedded one for as long as needed. */
export async function withDatabase<T>(
  work: (url: string, config: Config, signal: AbortSignal) => Promise<T>,
  { mayCreate = false } = {},
): Promise<T> {
  const config = new Config(readEnvironment());
  if (!config.databaseUrl && !mayCreate && !Cluster.isIn(config.dataDir)) {
    throw new StartupError(
      `There is no database in ${config.dataDir}. Run this in Firstday’s folder, or set DATA_DIR or DATABASE_URL.`,
    );
  }
  // Heard, so that the embedded server is stopped and no half-written file is left.
  const interrupted = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interrupted.abort());
  const database = await openDatabase(config, { mayShare: true });
  try {
    return await work(database.url, config, interrupted.signal);
  } catch (error) {
    throw interrupted.signal.aborted
      ? new StartupError('Interrupted. Nothing was changed.')
      : error;
  } finally {
    await database.stop();
  }
}
