import type { EntityManager } from 'typeorm';
import { MINUTE } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';
import type { Subject } from '../records/subject.js';

/**
 * Each lane is one of pg-boss's queues, so that slow work holds up only its own kind. A new lane
 * needs a migration. `atOnce` counts one process's tasks, or with `isShared` those of all processes.
 */
export const LANES = {
  /** Microsoft 365 allows a mailbox three connections. */
  mail: { atOnce: 3, isShared: true },
  mailboxes: { atOnce: 3, isShared: false },
  sealing: { atOnce: 1, isShared: false },
  resumes: { atOnce: 1, isShared: false },
  backup: { atOnce: 1, isShared: false },
  /** Each webhook has one task and there is room for all, so none waits for another's receiver. */
  webhooks: { atOnce: LIMITS.webhooks, isShared: false },
  /** One at a time, so that no two processes send the same invoice. */
  xero: { atOnce: 1, isShared: true },
  general: { atOnce: 1, isShared: false },
} as const;

export type Lane = keyof typeof LANES;

/** Within a lane, a higher priority goes first. */
export const PRIORITY = { low: -1, normal: 0, high: 1 } as const;
export type Priority = keyof typeof PRIORITY;

export interface TaskDescription {
  /** Starts a sentence, as in "Expiring proposal #0012". */
  text: string;
  about?: Subject;
}

export interface TaskType {
  /** Stored with each task. */
  name: string;
  /** What Settings calls this kind of work. */
  label: string;
  lane: Lane;
  /** Names one task in its alert. Without this, the label does. */
  describe?: (id: number, db: EntityManager) => TaskDescription | Promise<TaskDescription>;
}

/** Declares a type of task, in the `general` lane unless it names another. */
export const defineTask = (type: Omit<TaskType, 'lane'> & { lane?: Lane }): TaskType => ({
  lane: 'general',
  ...type,
});

/** The id of a task that is about no one record. */
export const NO_RECORD = 0;

/** A task carries only a record's id, so the queue holds no personal data and nothing stale. */
export interface Task {
  id: number;
  /** Aborted when the process is stopping. */
  signal: AbortSignal;
}

/** Asks for another run. With `error`, it is a failure that the handler has itself reported. */
export interface Retry {
  retryAt: Date;
  error?: string | null;
}

/**
 * It may run twice, or after its record has gone, so it first checks that the work is still due.
 * If it throws, it is retried with back-off and staff are alerted.
 */
export type TaskHandler = (task: Task) => Promise<Retry | undefined> | Promise<void>;

/** Doubles from 5 seconds to 5 minutes and stays there, so work resumes soon after a long outage. */
export const retryDelay = (attempts: number): number =>
  Math.min(5_000 * 2 ** (attempts - 1), 5 * MINUTE);

/** For a scheduled task to lock its row with. One that staff hold is queued again a minute later. */
export const UNLESS_BUSY = { mode: 'for_no_key_update', onLocked: 'skip_locked' } as const;
