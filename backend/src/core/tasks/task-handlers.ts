import { Injectable, type OnModuleInit, SetMetadata } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { findMarkedMethods } from '../../platform/marked-methods.js';
import type { TaskHandler, TaskType } from './task.js';

const RUNS = Symbol('runs');

/** Makes a provider's method the one handler of a type of task. */
export const OnTask =
  (type: TaskType) =>
  <Method extends TaskHandler>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    SetMetadata(RUNS, type)(target, key, descriptor);
  };

export interface Registered {
  type: TaskType;
  provider: object;
  handle: TaskHandler;
}

/** Finds the methods marked with `@OnTask`. */
@Injectable()
export class TaskHandlers implements OnModuleInit {
  private readonly byName = new Map<string, Registered>();

  constructor(private readonly discovery: DiscoveryService) {}

  onModuleInit(): void {
    const found = findMarkedMethods<TaskType, TaskHandler>(this.discovery, RUNS);
    for (const { provider, mark: type, method } of found) {
      if (this.byName.has(type.name)) throw new Error(`The task ${type.name} has two handlers.`);
      this.byName.set(type.name, { type, provider, handle: method });
    }
  }

  find(name: string): Registered | undefined {
    return this.byName.get(name);
  }

  of(provider: object): Registered[] {
    return this.all().filter((one) => one.provider === provider);
  }

  all(): Registered[] {
    return [...this.byName.values()];
  }
}
