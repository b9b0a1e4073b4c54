/** A backup is written under a draft's name, which says which process of which machine is writing it. */
import { randomUUID } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { codeOf } from '../../platform/config/startup-error.js';
import { sha256 } from '../../platform/hashing.js';
import { HOUR } from '../../shared/dates.js';

const MACHINE = sha256(hostname()).slice(0, 8);
const DRAFT = /\.firstday-([\da-f]{8})-(\d+)\.[\da-f]{8}\.partial$/;
/** The first release's drafts did not name their process. */
const OLD_DRAFT = /^(.+)\.[\da-f]{8}\.partial$/;

/** A restarted container gives out the same process id again, so our own drafts are known by name. */
const beingWritten = new Set<string>();

/** Gives `write` a path beside `file`, and removes whatever it leaves there. */
export async function withDraft<T>(file: string, write: (draft: string) => Promise<T>): Promise<T> {
  const draft = `${file}.firstday-${MACHINE}-${process.pid}.${randomUUID().slice(0, 8)}.partial`;
  beingWritten.add(basename(draft));
  try {
    return await write(draft);
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
    beingWritten.delete(basename(draft));
  }
}

/** Removes what killed backups left in the folder of `file`, as it may be the room that this one needs. */
export async function removeDeadDrafts(file: string): Promise<void> {
  for (const name of await readdir(dirname(file))) {
    const path = join(dirname(file), name);
    try {
      if (await isDeadDraft(path, basename(file))) await rm(path);
    } catch {
      // It has just gone, or it is another user's. Neither should stop this backup.
    }
  }
}

async function isDeadDraft(path: string, target: string) {
  const [, machine, pid] = DRAFT.exec(path) ?? [];
  if (!machine) {
    const [, final] = OLD_DRAFT.exec(basename(path)) ?? [];
    return final === target || Boolean(final?.endsWith('.backup'));
  }
  // Another machine's process cannot be asked. File times follow the real clock.
  if (machine !== MACHINE) return (await stat(path)).mtimeMs < Date.now() - HOUR;
  return Number(pid) === process.pid ? !beingWritten.has(basename(path)) : !isAlive(Number(pid));
}

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
