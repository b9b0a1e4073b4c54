import type { TaskType } from './task.js';

declare module '../events/event.js' {
  interface EventData {
    /** Published at each failure. `occasion` is the same until the task has succeeded. */
    'task.failed': { type: TaskType; description: string; reason: string; occasion: string };
    /** Takes the place of `task.failed` while many older tasks of the type are failing too. */
    'tasks.failed': { type: TaskType; reason: string; occasion: string };
    /** A task that had failed has succeeded. */
    'task.recovered': { type: TaskType; description: string };
    /** Staff have asked for these to be tried now. A record with a due time of its own follows. */
    'tasks.retried': { type: TaskType; ids: number[] };
  }
}
