import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  BackupReader,
  type Header,
  OBJECTS,
  type Progress,
  rowsIn,
  type Source,
} from '../../data-tools/backup/backup-file.js';
import { checkBackup, restoreBackup } from '../../data-tools/backup/restore-backup.js';
import { takeBackup } from '../../data-tools/backup/take-backup.js';
import { Config } from '../../platform/config/config.js';
import { readEnvironment } from '../../platform/config/environment.js';
import { messageOf, StartupError } from '../../platform/config/startup-error.js';
import { formatDateTime } from '../../shared/dates.js';
import { withDatabase } from './with-database.js';

export const figure = (value: number) => value.toLocaleString('en-AU');
export const contentsOf = (header: Header) =>
  `${figure(rowsIn(header))} rows in ${header.tables.length} tables`;

/** One line that is redrawn on a terminal. In a log, a line for each tenth. */
export function showProgress(verb: string): Progress {
  const { stderr } = process;
  let shown = -1;
  return (done, total, table) => {
    const percent = Math.floor((100 * done) / total);
    const step = stderr.isTTY ? percent : Math.floor(percent / 10);
    if (step === shown) return;
    shown = step;
    const what = table === OBJECTS ? table : `rows, ${table}`;
    const line = `${verb}: ${percent}% (${figure(done)} of ${figure(total)} ${what})`;
    stderr.write(stderr.isTTY ? `\r\x1b[K${line}${done === total ? '\n' : ''}` : `${line}\n`);
  };
}

/** An earlier backup may be replaced, but a slip of the keyboard must not cost any other file. */
async function assertWritable(file: string) {
  if (!statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()) {
    throw new StartupError(`There is no folder ${dirname(file)}.`);
  }
  const existing = statSync(file, { throwIfNoEntry: false });
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  const isBackup =
    existing.isFile() &&
    (await BackupReader.read(file, () => Promise.resolve(true)).catch(() => false));
  if (!isBackup) throw new StartupError(`${file} exists and is not a backup. Choose another name.`);
}

export async function backup(path: string): Promise<void> {
  const file = resolve(path);
  await assertWritable(file);
  const header = await withDatabase((url, _config, signal) =>
    takeBackup(url, file, { takenAt: new Date(), onProgress: showProgress('Backing up'), signal }),
  );
  const megabytes = Math.max(statSync(file).size / 1e6, 0.1).toFixed(1);
  console.log(`Backed up ${contentsOf(header)} to ${file} (${megabytes} MB).`);
  console.log('It is not encrypted, and holds your keys and personal data: keep it private.');
}

export async function restore(file: string, force: boolean): Promise<void> {
  console.error(`Checking ${file}.`);
  await checkBackup(file);
  await restoreFrom(file, force);
}

export async function restoreFrom(
  source: Source,
  force: boolean,
  carriesOnFrom?: string,
): Promise<void> {
  const show = showProgress('Restoring');
  const header = await withDatabase(
    (url, config, signal) => {
      console.error(
        `Restoring into ${config.databaseUrl ? 'the database in DATABASE_URL' : config.dataDir}.`,
      );
      return restoreBackup(url, source, {
        force,
        carriesOnFrom,
        onProgress(...progress) {
          signal.throwIfAborted();
          show(...progress);
        },
      }).catch((error: unknown) => {
        if (error instanceof StartupError) throw error;
        throw new StartupError(`The restore failed, and nothing was changed: ${messageOf(error)}`);
      });
    },
    { mayCreate: true },
  );
  console.log(`Restored ${contentsOf(header)}, as they were on ${formatDateTime(header.takenAt)}.`);
  if (!new Config(readEnvironment()).backupStore) return;
  console.log(
    carriesOnFrom
      ? 'Once started, this server sends the backups to the store.'
      : 'This copy will not send to a store that has backups. If it is now the real server, run: firstday store send --force',
  );
}
