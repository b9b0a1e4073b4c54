import { taskSchemaOf } from '../../platform/database/task-schema.js';
import type { Content } from '../records/personal-data.js';
import type { RecordDefinition } from '../records/record-definition.js';

const ofQueue = (
  table: string,
  generated: string[],
  others: Record<string, Content> = {},
): RecordDefinition => ({
  table,
  schema: taskSchemaOf,
  noun: 'task',
  personalData: {
    columns: {
      ...Object.fromEntries(generated.map((column) => [column, 'generated' as const])),
      ...others,
    },
  },
});

const JOB_COLUMNS = ['name', 'data', 'singleton_key', 'dead_letter', 'policy'];

/** pg-boss's tables. A task's payload holds only ids, but its error may quote an address. */
export const TASK_RECORDS = [
  ofQueue('job', JOB_COLUMNS, { output: 'text' }),
  ofQueue('archive', JOB_COLUMNS, { output: 'text' }),
  ofQueue('queue', ['name', 'policy', 'dead_letter', 'partition_name']),
  ofQueue('schedule', ['name', 'cron', 'timezone', 'data', 'options']),
  ofQueue('subscription', ['event', 'name']),
];
