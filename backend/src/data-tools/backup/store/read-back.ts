import { Readable } from 'node:stream';
import { StartupError } from '../../../platform/config/startup-error.js';
import { OBJECTS, type Progress } from '../backup-file.js';
import type { Outcome } from '../backup-jobs.js';
import { AT_ONCE, Damaged, type Store, type StoredBackup } from './store.js';

export class DamagedObjects extends Damaged {
  constructor(
    backup: string,
    readonly names: string[],
  ) {
    const which = names.length === 1 ? 'its object' : `${names.length} of its objects, such as`;
    const verb = names.length === 1 ? ' is' : ', are';
    super(`The backup ${backup} is damaged: ${which} ${names[0]}${verb} missing or changed.`);
  }
}

/** The backup of this name, or else the latest. */
export async function findBackup(store: Store, name?: string): Promise<StoredBackup> {
  const backups = await store.backups();
  const found = name ? backups.find((one) => one.name === name) : backups.at(-1);
  if (!found) {
    throw new StartupError(
      name
        ? `The store has no backup named ${name}. To see what it has, run: firstday store list`
        : `There are no backups at ${store.settings.address}.`,
    );
  }
  if (!name && backups.some(({ database }) => database !== found.database)) {
    throw new StartupError(
      'The store holds the backups of more than one database, so name the one that you want. To see them, run: firstday store list',
    );
  }
  return found;
}

/** Downloads every object of a backup, and compares it with the digest that it was written with. */
export async function readBack(
  store: Store,
  backup: StoredBackup,
  onProgress?: Progress,
): Promise<Outcome> {
  const { objects } = await store.readIndex(backup);
  const present = await store.objects();
  const damaged: string[] = [];
  let [done, bytes] = [0, backup.bytes];
  await Readable.from(objects).forEach(async (name: string) => {
    const read = await store.read(present.get(name));
    if (read) bytes += read.length;
    else damaged.push(name);
    onProgress?.(++done, objects.length, OBJECTS);
  }, AT_ONCE);
  if (damaged.length > 0) throw new DamagedObjects(backup.name, damaged);
  return { backup: backup.name, objects: objects.length, bytes };
}
