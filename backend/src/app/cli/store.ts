import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Progress } from '../../data-tools/backup/backup-file.js';
import { checkBackup } from '../../data-tools/backup/restore-backup.js';
import { timeOf } from '../../data-tools/backup/store/backup-names.js';
import { openBackup } from '../../data-tools/backup/store/open-backup.js';
import { makeKeyPair, readPrivateKeys } from '../../data-tools/backup/store/private-keys.js';
import { findBackup, readBack } from '../../data-tools/backup/store/read-back.js';
import { runStoreJob, type StoreJob } from '../../data-tools/backup/store/store-jobs.js';
import { Damaged, Store } from '../../data-tools/backup/store/store.js';
import { Config } from '../../platform/config/config.js';
import { readEnvironment } from '../../platform/config/environment.js';
import { codeOf, messageOf, StartupError } from '../../platform/config/startup-error.js';
import { formatDateTime } from '../../shared/dates.js';
import { formatSize } from '../../shared/text.js';
import { contentsOf, figure, restoreFrom, showProgress } from './backups.js';
import { withDatabase } from './with-database.js';

function readSettings() {
  const { backupStore } = new Config(readEnvironment());
  if (backupStore) return backupStore;
  throw new StartupError(
    'No store is set. Set BACKUP_S3_ENDPOINT and the variables beside it in .env.example.',
  );
}

function withStore(work: (store: Store) => Promise<void>) {
  // A restore hears these to stop cleanly, and must not first wait for a store that hangs.
  const interrupted = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => interrupted.abort(new StartupError('Interrupted.')));
  return Store.use(readSettings(), interrupted.signal, work);
}

async function runJob(job: StoreJob, onProgress: Progress, force = false) {
  const settings = readSettings();
  const outcome = await withDatabase((url, _config, signal) =>
    runStoreJob(job, { url, settings, now: new Date(), force, signal, onProgress }),
  );
  if (outcome) return outcome;
  throw new StartupError('Firstday is already working on the store. Try again when it is done.');
}

/** `-` is standard output, so that a key made in a container never lands on its disk. */
export async function makeKey(file: string): Promise<void> {
  const { recipient, text } = await makeKeyPair();
  try {
    writeFileSync(file === '-' ? 1 : file, text, { flag: 'wx', mode: 0o600 });
  } catch (error) {
    throw new StartupError(
      codeOf(error) === 'EEXIST'
        ? `${file} exists, and may be the only key to some backups. Choose another name.`
        : `${file} cannot be written (${messageOf(error)}).`,
    );
  }
  const say = file === '-' ? console.error : console.log;
  if (file !== '-') say(`The private key is in ${resolve(file)}.`);
  say('Keep it off the server, in two safe places. No backup can be opened without it.');
  say(`Give the server this setting:\n\nBACKUP_RECIPIENTS=${recipient}`);
}

export const list = () =>
  withStore(async (store) => {
    const backups = (await store.backups()).reverse();
    if (backups.length === 0) console.log(`There are no backups at ${store.settings.address}.`);
    const isMixed = new Set(backups.map(({ database }) => database)).size > 1;
    for (const [at, { name, database }] of backups.entries()) {
      const note = isMixed ? `  (database ${database})` : at === 0 ? '  (latest)' : '';
      console.log(`${name}  ${formatDateTime(timeOf(name))}${note}`);
    }
  });

export async function send(force: boolean): Promise<void> {
  const { backup, bytes, sentBytes = 0 } = await runJob('send', showProgress('Sending'), force);
  console.log(`Sent ${backup}: ${formatSize(sentBytes)} was new, of ${formatSize(bytes)}.`);
}

export async function repair(): Promise<void> {
  const { backup } = await runJob('check', showProgress('Reading'));
  console.log(`${backup} reads back as it was written, so there is nothing to repair.`);
}

export const check = (name: string, keyFile?: string) =>
  withStore(async (store) => {
    const keys = keyFile === undefined ? undefined : await readPrivateKeys(keyFile);
    const backup = await findBackup(store, name);
    if (keys) {
      const source = await openBackup(store, backup, keys);
      const header = await checkBackup(source, showProgress('Checking'));
      console.log(`${backup.name} opens with this key, and has all its ${contentsOf(header)}.`);
      return;
    }
    const { objects, bytes } = await readBack(store, backup, showProgress('Reading'));
    console.log(
      `${backup.name} reads back as it was written: ${figure(objects)} objects, ${formatSize(bytes)}. Nothing was decrypted. To check that your key opens it, add --key FILE.`,
    );
  });

interface Restoring {
  force: boolean;
  skipsDamaged: boolean;
  takesOver: boolean;
}

export const restore = (
  name: string,
  keyFile: string,
  { force, skipsDamaged, takesOver }: Restoring,
) =>
  withStore(async (store) => {
    const keys = await readPrivateKeys(keyFile);
    const latest = (await store.backups()).at(-1);
    const backup = await findBackup(store, name);
    console.error(`Opening ${backup.name}.`);
    const lost: string[] = [];
    const onDamagedFile = skipsDamaged ? (row: string) => lost.push(row) : undefined;
    try {
      const source = await openBackup(store, backup, keys, onDamagedFile);
      await restoreFrom(source, force, takesOver ? latest?.name : undefined);
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      // Backups share their files, so an earlier one would lack the same.
      const orSkip = skipsDamaged
        ? ''
        : ' If it is only files that are damaged, --skip-damaged-files restores all the rest.';
      throw new StartupError(
        `${error.message} Nothing was changed.${orSkip} To choose an earlier backup, run: firstday store list`,
      );
    }
    if (lost.length > 0)
      console.log(
        ['These files were damaged in the store, and are now empty:', ...lost].join('\n  '),
      );
  });
