import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Encrypter } from 'age-encryption';
import type pg from 'pg';
import { StartupError } from '../../../platform/config/startup-error.js';
import { sha256 } from '../../../platform/hashing.js';
import { type Header, type Progress, rowsIn } from '../backup-file.js';
import type { Outcome } from '../backup-jobs.js';
import { withClient, withSnapshot } from '../snapshot.js';
import { nextName } from './backup-names.js';
import { endOfKey, keyedHash, type Manifest, objectName } from './manifest.js';
import { assertOwner, claimName, forgetOldNames, identityOf } from './ownership.js';
import { AT_ONCE, LAYOUT, type Store } from './store.js';
import { type NewObject, objectsOf } from './table-objects.js';

export interface Sending {
  now: Date;
  force?: boolean;
  /** Objects to send again although the store lists them. */
  damaged?: string[];
  onProgress?: Progress;
}

/** Sends what the store lacks of the database as it is now. The caller holds the store's lock. */
export async function sendBackup(
  store: Store,
  url: string,
  { now, force, damaged = [], onProgress }: Sending,
): Promise<Outcome> {
  const { recipients } = store.settings;
  const before = await store.backups();
  const backup = nextName(now, before.at(-1)?.name);
  const { secret, database } = await withClient(url, async (client) => {
    const identity = await identityOf(client);
    await assertOwner(client, identity, before, force);
    await claimName(client, backup);
    return identity;
  });
  // Other recipients give other names, so no backup needs an object that its keys cannot open.
  const namingKey = keyedHash(secret, recipients.join());
  const present = await store.objects();
  const toReplace = new Map(damaged.map((name) => [name, present.get(name) ?? []]));
  const needed = new Set<string>();
  const isWanted = (name: string) => {
    const isFirst = !needed.has(name);
    needed.add(name);
    return isFirst && (!present.has(name) || toReplace.has(name));
  };

  const encrypter = new Encrypter();
  for (const recipient of recipients) encrypter.addRecipient(recipient);
  let sentBytes = 0;
  async function upload({ name, kind, bytes }: NewObject) {
    const sealed = await encrypter.encrypt(kind === 'text' ? await promisify(gzip)(bytes) : bytes);
    await store.writeObject(name, Buffer.from(sealed.buffer, sealed.byteOffset, sealed.length));
    sentBytes += sealed.length;
    for (const copy of toReplace.get(name) ?? []) await store.remove(copy);
  }

  let manifest = '';
  async function* objects(client: pg.Client, header: Header): AsyncGenerator<NewObject> {
    const contents: Manifest = { backup, header, namingKey, tables: [] };
    let done = 0;
    for (const table of header.tables) {
      const onRows = (rows: number) => onProgress?.((done += rows), rowsIn(header), table.name);
      contents.tables.push(yield* objectsOf(table, { client, namingKey, isWanted, onRows }));
    }
    const bytes = Buffer.from(JSON.stringify(contents));
    manifest = objectName(namingKey, 'text', sha256(bytes));
    if (isWanted(manifest)) yield { name: manifest, kind: 'text', bytes };
  }
  await withSnapshot(url, now, (client, header) =>
    Readable.from(objects(client, header)).forEach(upload, AT_ONCE),
  );

  const bytes = await sizeInStore(store, needed);
  // The lock keeps out this database's other processes, but not a copy of it on another machine.
  const after = await store.backups();
  if (after.at(-1)?.name !== before.at(-1)?.name)
    await withClient(url, (client) => assertOwner(client, { secret, database }, after));
  const index = { layout: LAYOUT, keys: recipients.map(endOfKey), manifest, objects: [...needed] };
  const indexBytes = await store.writeIndex(backup, database, index);
  await withClient(url, (client) => forgetOldNames(client, backup));
  return {
    backup,
    objects: needed.size,
    bytes: bytes + indexBytes,
    sentBytes: sentBytes + indexBytes,
  };
}

/** By a new listing, so that no backup is completed which the store has already lost part of. */
async function sizeInStore(store: Store, needed: Set<string>) {
  const present = await store.objects();
  let bytes = 0;
  for (const name of needed) {
    const [copy] = present.get(name) ?? [];
    if (!copy) throw new StartupError(`The store does not list the object ${name} that it took.`);
    bytes += copy.bytes;
  }
  return bytes;
}
