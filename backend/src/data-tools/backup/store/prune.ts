import { Readable } from 'node:stream';
import { DAY } from '../../../shared/dates.js';
import { OBJECTS, type Progress } from '../backup-file.js';
import type { Outcome } from '../backup-jobs.js';
import { withClient } from '../snapshot.js';
import { assertOwner, identityOf } from './ownership.js';
import { expiredOf } from './retention.js';
import { AT_ONCE, type Store, type Stored } from './store.js';

/** A newer object may be part of a run that was cut off and will resume, or one on another machine. */
const LEFT_ALONE_FOR = DAY;

/**
 * Removes expired backups, and then the objects that no backup needs, so that being cut off leaves
 * nothing broken. The caller holds the store's lock.
 */
export async function prune(
  store: Store,
  url: string,
  now: Date,
  onProgress?: Progress,
): Promise<Outcome> {
  const objects = await store.objects();
  const backups = await store.backups();
  const latest = backups.at(-1);
  // With no backup to go by, every object would look unneeded.
  if (!latest) return { backup: '', objects: 0, bytes: 0 };
  await withClient(url, async (client) => assertOwner(client, await identityOf(client), backups));

  const own = backups.filter(({ database }) => database === latest.database);
  const names = own.map(({ name }) => name);
  const expired = new Set(expiredOf(names, store.settings.keepDays));
  for (const backup of own) if (expired.has(backup.name)) await store.remove(backup);

  for (const [at, backup] of backups.entries()) {
    if (expired.has(backup.name)) continue;
    // An index that cannot be read stops this, since it might need any object.
    for (const name of (await store.readIndex(backup)).objects) objects.delete(name);
    onProgress?.(at + 1, backups.length, OBJECTS);
  }
  const unneeded = [...objects.values()]
    .flat()
    .filter(({ writtenAt }) => now.getTime() - writtenAt.getTime() > LEFT_ALONE_FOR);
  let done = 0;
  await Readable.from(unneeded).forEach(async (object: Stored) => {
    await store.remove(object);
    onProgress?.(++done, unneeded.length, OBJECTS);
  }, AT_ONCE);
  const bytes = unneeded.reduce((sum, one) => sum + one.bytes, 0);
  return { backup: latest.name, objects: unneeded.length, bytes };
}
