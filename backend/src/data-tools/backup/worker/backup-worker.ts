import { fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { paths } from '../../../platform/config/paths.js';
import { MINUTE } from '../../../shared/dates.js';
import { NODE_FLAGS, type Reply, type Request, type Result, type Work } from './protocol.js';

/** Such as behind a lock that is never freed. Without this, backups would stop and nobody be told. */
const STUCK_AFTER = 30 * MINUTE;

/** Does backup work in another process, which takes its memory with it and yields the processor. */
@Injectable()
export class BackupWorker {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  run(work: Work, signal: AbortSignal): Promise<Result> {
    const { url = '' } = this.db.dataSource.options as { url?: string };
    const child = fork(paths.backupWorker, {
      execArgv: NODE_FLAGS,
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    try {
      if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // The server's own is lower still.
    }
    // As a message, since anyone on the machine can read a process's arguments.
    // One that could not be started has no channel, and gives an `error` instead.
    const request: Request = { work, url, now: this.clock.now() };
    child.once('spawn', () => child.connected && child.send(request));

    let last: Reply = { isWorking: true };
    const stuck = setTimeout(() => {
      last = { error: `It made no progress for ${STUCK_AFTER / MINUTE} minutes.` };
      child.kill('SIGKILL');
    }, STUCK_AFTER);
    const stop = () => child.connected && child.disconnect();
    signal.addEventListener('abort', stop);
    if (signal.aborted) stop();
    child.on('message', (reply: Reply) => {
      last = reply;
      stuck.refresh();
      if (!('isWorking' in reply)) stop();
    });
    return new Promise<Result>((resolve, reject) => {
      child.on('error', reject).on('exit', (code, cause) => {
        if ('result' in last) resolve(last.result);
        else if ('error' in last) reject(new Error(last.error));
        else reject(new Error(`Its process ended early (${cause ?? code}).`));
      });
    }).finally(() => {
      clearTimeout(stuck);
      signal.removeEventListener('abort', stop);
    });
  }
}
