import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';

export class TaskKindDto {
  @ResponseField('mail.send') type: string;
  @ResponseField('Sending email') label: string;
  @ResponseField(1) running: number;
  @ResponseField(12, { description: 'Queued, and not failing.' }) waiting: number;
  @ResponseField(2, { description: 'Queued again, after their last run failed.' }) failing: number;
  @ResponseField('451 4.3.0 Try again later', { nullable: true }) lastError: string | null;

  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description: 'When the first of those that are queued is due. It may have passed.',
  })
  nextTryAt: Date | null;
}

export class TasksDto {
  @ResponseField([TaskKindDto], { description: 'Only the kinds that have tasks, failing first.' })
  kinds: TaskKindDto[];
}

export class RetriedTasksDto {
  @ResponseField(2) retried: number;
}
