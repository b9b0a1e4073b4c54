import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { Decrypter, identityToRecipient } from 'age-encryption';
import { StartupError } from '../../../platform/config/startup-error.js';
import { sha256 } from '../../../platform/hashing.js';
import type { Source, TableEntry } from '../backup-file.js';
import { assertReadable } from '../restore-backup.js';
import { endOfKey, FILE_MARK, type Kind, type Manifest, objectName } from './manifest.js';
import { DamagedObjects } from './read-back.js';
import { AT_ONCE, Damaged, type Store, type StoredBackup } from './store.js';

/** Text that is ready, or a file that goes there, with the fields of its row. */
type Part = Buffer | { name: string; fields: string[]; table?: TableEntry };

/**
 * Gives a stored backup as the text of a format 1 file, which is fetched as it is read.
 * A wrong key, a missing object or a newer release is refused here, before any of that.
 * With `onDamagedFile`, a file that is missing or changed is given as empty, and reported there.
 */
export async function openBackup(
  store: Store,
  backup: StoredBackup,
  privateKeys: string[],
  onDamagedFile?: (row: string) => void,
): Promise<Source> {
  const title = `The backup ${backup.name}`;
  const index = await store.readIndex(backup);
  const decrypter = await decrypterFor(title, index.keys, privateKeys);
  const present = await store.objects();
  const missing = index.objects.filter((name) => !present.has(name));
  if (missing.length > 0 && !onDamagedFile) throw new DamagedObjects(backup.name, missing);

  const damaged = (name: string) => new DamagedObjects(backup.name, [name]);
  async function decrypt(name: string, kind: Kind) {
    const sealed = await store.read(present.get(name));
    const plain = sealed && (await decrypter.decrypt(sealed).catch(() => undefined));
    if (!plain) throw damaged(name);
    const bytes = Buffer.from(plain.buffer, plain.byteOffset, plain.length);
    return kind === 'text' ? gunzipSync(bytes) : bytes;
  }
  const text = await decrypt(index.manifest, 'text');
  const { header, namingKey, tables, ...manifest } = JSON.parse(text.toString()) as Manifest;
  if (manifest.backup !== backup.name) throw damaged(index.manifest);
  assertReadable(title, header);

  /** Its name proves that it is the object that was meant, and not only a sound one. */
  async function fetch(name: string, kind: Kind) {
    const bytes = await decrypt(name, kind);
    if (objectName(namingKey, kind, sha256(bytes)) !== name) throw damaged(name);
    return bytes;
  }
  async function* parts(): AsyncGenerator<Part> {
    yield Buffer.from(`${JSON.stringify(header)}\n`);
    for (const [at, { chunks, fileColumns }] of tables.entries()) {
      const fetched = Readable.from(chunks).map((name: string) => fetch(name, 'text'), AT_ONCE);
      for await (const chunk of fetched as AsyncIterable<Buffer>)
        yield* partsOf(chunk, fileColumns, header.tables[at]);
    }
  }
  async function fill(part: Part) {
    if (Buffer.isBuffer(part)) return part;
    const file = await fetch(part.name, 'file').catch((error: unknown) => {
      if (!onDamagedFile || !(error instanceof Damaged)) throw error;
      onDamagedFile(describeRow(part.fields, part.table));
      return Buffer.alloc(0);
    });
    return Buffer.from(`\\\\x${file.toString('hex')}`, 'latin1');
  }
  // Text and files come in turn, so this is four files at once.
  return { name: title, open: () => Readable.from(parts()).map(fill, { concurrency: 8 }) };
}

async function decrypterFor(title: string, needed: string[], privateKeys: string[]) {
  const decrypter = new Decrypter();
  for (const key of privateKeys) decrypter.addIdentity(key);
  const given = (await Promise.all(privateKeys.map(identityToRecipient))).map(endOfKey);
  if (given.some((end) => needed.includes(end))) return decrypter;
  throw new StartupError(
    `${title} cannot be opened with this key. It needs the one whose public key ends in ${needed.join(' or ')}, and this one’s ends in ${given.join(' or ')}.`,
  );
}

/** Such as `stored_files: id "12", name "resume.pdf"`. Quoted, as a stranger may have named it. */
function describeRow(fields: string[], table?: TableEntry) {
  const known = (table?.columns ?? []).flatMap((column, at) => {
    const value = Buffer.from(fields[at] ?? '', 'latin1').toString();
    return at === 0 || ['id', 'name'].includes(column) ? `${column} ${JSON.stringify(value)}` : [];
  });
  return `${table?.name}: ${known.join(', ')}`;
}

function* partsOf(chunk: Buffer, fileColumns: number[], table?: TableEntry): Generator<Part> {
  let [start, cut] = [0, 0];
  for (const line of fileColumns.length > 0 ? chunk.toString('latin1').split('\n') : []) {
    const fields = line.split('\t');
    for (const [at, field] of fields.entries()) {
      if (fileColumns.includes(at) && field.startsWith(FILE_MARK)) {
        yield chunk.subarray(cut, start);
        yield { name: field.slice(FILE_MARK.length), fields, table };
        cut = start + field.length;
      }
      start += field.length + 1;
    }
  }
  yield chunk.subarray(cut);
}
