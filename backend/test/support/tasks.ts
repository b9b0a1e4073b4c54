import { setTimeout as sleep } from 'node:timers/promises';

/** What Settings shows for one kind of task. It is undefined when there are none. */
export const tasksOf = async ({ staff }, type) =>
  (await staff.get('/api/admin/tasks')).body.kinds.find((kind) => kind.type === type);

export async function until(isTrue) {
  while (!(await isTrue())) await sleep(20);
}
