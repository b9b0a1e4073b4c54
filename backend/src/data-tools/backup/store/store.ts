/**
 * The store's layout. Every key holds the digest of its own bytes, so nothing is ever overwritten,
 * and a listing is all that is needed to know what is there and what it should read back as.
 */
import { setMaxListeners } from 'node:events';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { BackupStore } from '../../../platform/config/backup-store.js';
import { StartupError } from '../../../platform/config/startup-error.js';
import { sha256 } from '../../../platform/hashing.js';
import { BACKUP_NAME } from './backup-names.js';
import { Bucket, type Listed } from './bucket.js';

export const LAYOUT = 1;
/** Calls to the store at a time. */
export const AT_ONCE = { concurrency: 4 };

const INDEX_KEY = new RegExp(
  `^backups/(${BACKUP_NAME})\\.([\\da-f]{8})\\.([\\da-f]{32})\\.json\\.gz$`,
);
const OBJECT_KEY = /^objects\/([\da-f]{32})\.([\da-f]{32})\.age$/;

export interface Stored extends Listed {
  name: string;
  digest: string;
}

export interface StoredBackup extends Stored {
  /** The same for a database and all that are restored from it. */
  database: string;
}

/** Not encrypted, so that the server can check and prune. It is written last, which completes a backup. */
export interface Index {
  layout: number;
  /** The ends of the public keys, to say which private key is needed. */
  keys: string[];
  manifest: string;
  objects: string[];
}

/** By name. Two runs may each have left a copy, and any will do. */
export type Objects = Map<string, Stored[]>;

export class Damaged extends StartupError {}

const digestOf = (bytes: Buffer) => sha256(bytes).slice(0, 32);

export class Store {
  private constructor(
    readonly settings: BackupStore,
    private readonly bucket: Bucket,
  ) {}

  static async use<T>(
    settings: BackupStore,
    signal: AbortSignal | undefined,
    work: (store: Store) => Promise<T>,
  ): Promise<T> {
    // Ends the calls that were running beside one that failed.
    const ended = new AbortController();
    const either = AbortSignal.any(signal ? [signal, ended.signal] : [ended.signal]);
    setMaxListeners(0, either);
    const bucket = new Bucket(settings, either);
    try {
      return await work(new Store(settings, bucket));
    } finally {
      ended.abort();
      bucket.close();
    }
  }

  /** Oldest first. Keys of any other form are someone else's, here and below. */
  async backups(): Promise<StoredBackup[]> {
    const found = [];
    for await (const listed of this.bucket.list('backups')) {
      const [, name, database, digest] = INDEX_KEY.exec(listed.key) ?? [];
      if (name && database && digest) found.push({ ...listed, name, database, digest });
    }
    return found.sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async objects(): Promise<Objects> {
    const found: Objects = new Map();
    for await (const listed of this.bucket.list('objects')) {
      const [, name, digest] = OBJECT_KEY.exec(listed.key) ?? [];
      if (name && digest)
        found.set(name, [...(found.get(name) ?? []), { ...listed, name, digest }]);
    }
    return found;
  }

  /** The first of the copies that reads back as it was written, if any does. */
  async read(copies: Stored[] = []): Promise<Buffer | undefined> {
    for (const { key, digest } of copies) {
      const bytes = await this.bucket.get(key);
      if (bytes && digestOf(bytes) === digest) return bytes;
    }
    return undefined;
  }

  async readIndex(backup: StoredBackup): Promise<Index> {
    const bytes = await this.read([backup]);
    if (!bytes)
      throw new Damaged(`The backup ${backup.name} is damaged: ${backup.key} has changed.`);
    const index = JSON.parse(gunzipSync(bytes).toString()) as Index;
    if (index.layout === LAYOUT) return index;
    throw new StartupError(
      `The backup ${backup.name} was made by a newer Firstday. Upgrade this one first.`,
    );
  }

  writeObject(name: string, bytes: Buffer): Promise<void> {
    return this.bucket.put(`objects/${name}.${digestOf(bytes)}.age`, bytes);
  }

  /** Returns its size. */
  async writeIndex(name: string, database: string, index: Index): Promise<number> {
    const bytes = gzipSync(JSON.stringify(index));
    await this.bucket.put(`backups/${name}.${database}.${digestOf(bytes)}.json.gz`, bytes);
    return bytes.length;
  }

  remove({ key }: Stored): Promise<void> {
    return this.bucket.remove(key);
  }
}
