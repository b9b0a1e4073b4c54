import { Global, Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { Lull } from './lull.js';
import { ScheduleFailures } from './schedule-failures.js';
import { TaskClaims } from './task-claims.js';
import { TaskFailures } from './task-failures.js';
import { TaskHandlers } from './task-handlers.js';
import { TaskQueue } from './task-queue.js';
import { TaskStatus } from './task-status.js';
import { TaskTable } from './task-table.js';
import { TaskWorker } from './task-worker.js';
import { TasksController } from './tasks.controller.js';

@Global()
@Module({
  imports: [DiscoveryModule],
  controllers: [TasksController],
  providers: [
    {
      provide: TaskTable,
      inject: [EntityManager, Clock],
      useFactory: (db: EntityManager, clock: Clock) => TaskTable.open(db, clock),
    },
    Lull,
    ScheduleFailures,
    TaskClaims,
    TaskFailures,
    TaskHandlers,
    TaskQueue,
    TaskStatus,
    TaskWorker,
  ],
  exports: [Lull, ScheduleFailures, TaskHandlers, TaskQueue, TaskStatus, TaskWorker],
})
export class TasksModule {}
