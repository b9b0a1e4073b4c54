import { setMaxListeners } from 'node:events';
import { type BeforeApplicationShutdown, Injectable, Logger } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { Clock } from '../../platform/clock.js';
import { messageOf } from '../../platform/config/startup-error.js';
import { MINUTE } from '../../shared/dates.js';
import { type Job, LEASE_SECONDS, TaskClaims } from './task-claims.js';
import { TaskFailures } from './task-failures.js';
import { TaskHandlers } from './task-handlers.js';
import { type Lane, LANES, retryDelay } from './task.js';

const RENEW_EVERY = (LEASE_SECONDS * 1_000) / 6;
/** A wider lane adds a loop for each task that it finds, so that one task does not start them all. */
const FIRST_LOOPS = 3;

/**
 * Runs due tasks. Any number of processes may run one. It does not use pg-boss's `work()`, which
 * leaves a rejection unhandled if the database goes away as a task ends, and so ends the process.
 */
@Injectable()
export class TaskWorker implements BeforeApplicationShutdown {
  private readonly logger = new Logger('Tasks');
  private readonly stopping = new AbortController();
  private readonly loops = new Map<Promise<void>, Lane>();
  private readonly running = new Set<Job>();
  /** Those whose outcome could not be stored. Until released, each keeps a place in its lane. */
  private readonly cutOff = new Set<Job>();
  private readonly skipped = new Map<Lane, () => Promise<boolean>>();
  private isPolling = false;
  private warnedAt?: Date;

  constructor(
    private readonly clock: Clock,
    private readonly claims: TaskClaims,
    private readonly failures: TaskFailures,
    private readonly handlers: TaskHandlers,
  ) {
    // Each running task may listen, which is more than Node allows without a warning.
    setMaxListeners(0, this.stopping.signal);
  }

  /** Leaves a lane's tasks to other processes, while this one is not set up for them. */
  skipWhile(lane: Lane, isUnable: () => Promise<boolean>): void {
    this.skipped.set(lane, isUnable);
  }

  @Interval('TaskWorker.poll', 1_000)
  async poll(): Promise<void> {
    if (this.isPolling) return;
    this.isPolling = true;
    try {
      for (const job of this.cutOff) {
        await this.claims.release(job);
        this.cutOff.delete(job);
      }
      for (const lane of await this.claims.dueLanes()) this.startLoops(lane);
    } catch (error) {
      this.warnOfOutage(error);
    } finally {
      this.isPolling = false;
    }
  }

  @Interval('TaskWorker.renewLeases', RENEW_EVERY)
  async renewLeases(): Promise<void> {
    if (this.running.size === 0) return;
    await this.claims.renew([...this.running]).catch((error: unknown) => this.warnOfOutage(error));
  }

  /** Runs all that is due in a lane, and waits for it. */
  async drain(lane: Lane): Promise<void> {
    // A loop that is under way may already have found the lane empty.
    await Promise.all(this.loopsOf(lane));
    if ((await this.claims.dueLanes()).includes(lane)) this.startLoops(lane);
    while (this.loopsOf(lane).length > 0) await Promise.all(this.loopsOf(lane));
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    // The scheduler has stopped, and a slow mail server may keep a task running past its lease.
    const renewing = setInterval(() => void this.renewLeases(), RENEW_EVERY);
    await Promise.all(this.loops.keys());
    clearInterval(renewing);
  }

  private loopsOf(lane: Lane) {
    return [...this.loops].filter(([, its]) => its === lane).map(([loop]) => loop);
  }

  private startLoops(lane: Lane, most = FIRST_LOOPS) {
    const room = LANES[lane].atOnce - this.loopsOf(lane).length;
    for (let count = 0; count < Math.min(room, most); count++) {
      const loop: Promise<void> = this.runUntilEmpty(lane)
        .catch((error: unknown) => this.warnOfOutage(error))
        .finally(() => this.loops.delete(loop));
      this.loops.set(loop, lane);
    }
  }

  private async runUntilEmpty(lane: Lane) {
    if (await this.skipped.get(lane)?.()) return;
    while (!this.stopping.signal.aborted) {
      const job = await this.claims.claim(lane);
      if (!job) return;
      if (LANES[lane].atOnce > FIRST_LOOPS) this.startLoops(lane, 1);
      this.running.add(job);
      try {
        await this.run(job);
      } catch (error) {
        this.cutOff.add(job);
        throw error;
      } finally {
        this.running.delete(job);
      }
    }
  }

  /** If the outcome cannot be stored, the task runs again. */
  private async run(job: Job) {
    const { type: name, id } = job.data;
    const backOff = (error: string) =>
      this.claims.retry(job, { retryAt: this.clock.in(retryDelay(job.retryCount + 1)), error });
    const handler = this.handlers.find(name);
    // During an upgrade, a newer process may have queued it.
    if (!handler) return backOff('This release of Firstday does not know this kind of task.');

    const warnOfNoAlert = (cause: unknown) =>
      this.logger.warn(`Staff could not be alerted: ${messageOf(cause)}`);
    await this.failures.starting(handler.type, job).catch(warnOfNoAlert);

    let retry;
    try {
      retry = await handler.handle({ id, signal: this.stopping.signal });
    } catch (error) {
      this.logger.warn(`The task ${name} ${id} failed: ${messageOf(error)}`);
      await backOff(messageOf(error));
      return this.failures.failed(handler.type, job, error).catch(warnOfNoAlert);
    }
    if (retry) return this.claims.retry(job, retry);
    // In this order, as nothing would close the alert of a task that has gone.
    if (job.retryCount > 0) await this.failures.recovered(handler.type, job);
    await this.claims.finish(job);
  }

  /** A database that is away would otherwise be logged every second, so this logs once a minute. */
  private warnOfOutage(error: unknown) {
    if (this.warnedAt && this.warnedAt > this.clock.in(-MINUTE)) return;
    this.warnedAt = this.clock.now();
    this.logger.warn(`The queue could not be reached: ${messageOf(error)}`);
  }
}
