import type { TaskType } from '../../core/tasks/task.js';
import { labelled } from '../../shared/facts.js';
import type { AlertRules } from './alert-rules.js';
import type { AlertType } from './alert.entity.js';

declare module '../../core/tasks/task.js' {
  interface TaskType {
    /** Of the alert that its failure raises, if not `task_failed`. */
    alertType?: AlertType;
  }
}

const failureOf = ({ alertType = 'task_failed' }: TaskType, description: string) => ({
  alertType,
  message: `${description} failed. It is tried again until it works, and Settings shows why under Tasks.`,
});

const stoppageOf = (labels: string[]) => ({
  alertType: 'task_failed' as const,
  message: `Firstday keeps failing to check what is due for: ${labels.join('; ')}. It is checked again until it works, and the server’s log shows why.`,
});

export const TASK_ALERTS: AlertRules = {
  'task.failed': ({ data: { type, description, reason, occasion } }) => ({
    ...failureOf(type, description),
    occasion,
    facts: labelled({ Reason: reason }),
  }),
  'tasks.failed': ({ data: { type, reason, occasion } }) => ({
    alertType: type.alertType ?? 'task_failed',
    message: `${type.label} failed for more records than have alerts of their own. Each is tried again until it works, and Settings counts them under Tasks.`,
    occasion,
    facts: labelled({ Reason: reason }),
  }),
  'task.recovered': ({ data }) => ({ closesWhere: failureOf(data.type, data.description) }),
  'schedule.failed': ({ data: { labels, reason, occasion } }) => ({
    ...stoppageOf(labels),
    occasion,
    facts: labelled({ Reason: reason }),
  }),
  'schedule.recovered': ({ data }) => ({ closesWhere: stoppageOf(data.labels) }),
};
