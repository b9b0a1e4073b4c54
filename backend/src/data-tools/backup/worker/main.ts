/** The process in which the server has backups taken, sent, checked and pruned. It does one job. */
import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { messageOf } from '../../../platform/config/startup-error.js';
import type { Reply, Request, Result } from './protocol.js';

/** The callback takes the error of a server that has gone. */
const reply = (message: Reply) => process.send?.(message, undefined, {}, () => undefined);

const stopping = new AbortController();
// Ctrl-C reaches the whole group. The server decides when this stops, or it would report a failure.
for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => undefined);
process.on('disconnect', () => {
  stopping.abort();
  // Time to remove a half-written file.
  setTimeout(() => process.exit(), 1_000).unref();
});

// The server may have stopped while this was loading.
if (!process.connected) process.exit();

let toldAt = 0;
function onProgress() {
  if (performance.now() - toldAt < 1_000) return;
  toldAt = performance.now();
  reply({ isWorking: true });
}

async function perform({ work, url, now }: Request): Promise<Result> {
  const { signal } = stopping;
  if ('settings' in work) {
    const { runStoreJob } = await import('../store/store-jobs.js');
    const run = { url, now, settings: work.settings, signal, onProgress };
    return (await runStoreJob(work.job, run)) ? 'done' : 'busy';
  }
  if (work.job === 'takeNightly') {
    const { takeBackup } = await import('../take-backup.js');
    await takeBackup(url, work.file, { takenAt: now, signal, onProgress });
  } else {
    await checkNightly(url, work.file, now);
  }
  return 'done';
}

async function checkNightly(url: string, file: string, doneAt: Date) {
  const { checkBackup } = await import('../restore-backup.js');
  const { withClient } = await import('../snapshot.js');
  const { recordJob } = await import('../backup-jobs.js');
  await checkBackup(file, onProgress);
  const outcome = { backup: basename(file), objects: 1, bytes: (await stat(file)).size };
  await withClient(url, (client) =>
    recordJob(client, { job: 'checkNightly', place: dirname(file), doneAt, outcome }),
  );
}

// It ends when the server disconnects, so that its last message is read before its exit is.
process.once('message', (request: Request) => {
  void perform(request).then(
    (result) => reply({ result }),
    (error: unknown) => reply({ error: messageOf(error) }),
  );
});
