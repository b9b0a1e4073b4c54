import type { TaskType } from './task.js';

declare module '../events/event.js' {
  interface EventData {
    /** Published at each failure. `occasion` is the same until the task has succeeded. */
    'task.failed': { type: TaskType; description: string; reason: string; occasion: string };
    /** Takes the place of `task.failed` while many older tasks of the type are failing too. */
    'tasks.failed': { type: TaskType; reason: string; occasion: string };
    /** A task that had failed has succeeded. */
    'task.recovered': { type: TaskType; description: string };
    /** A schedule keeps failing to find its due work. `labels` are those of the tasks that it queues. */
    'schedule.failed': { labels: string[]; reason: string; occasion: string };
    'schedule.recovered': { labels: string[] };
    /** Staff have asked for these to be tried now. A record with a due time of its own follows. */
    'tasks.retried': { type: TaskType; ids: number[] };
  }
}
